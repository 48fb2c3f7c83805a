import { CommandButton } from "../commands/CommandButton";
import { FileName, FileStatus } from "../files/FileStatus";
import { files } from "../files/state";
import { isOpen as showsHistory } from "../history/state";
import { isOpen as showsSource } from "../source/state";
import { connection, graphName, graphUrl, revision, unsaved } from "../state/document";
import { attempt } from "../state/toasts";
import { request } from "../sync/api";
import { People } from "../together/People";
import { TextField } from "../widgets/TextField";
import type { Rename } from "../wire.gen";
import { FilesMenu } from "./FilesMenu";
import { RunControls } from "./RunControls";
import "./header.css";

function rename(text: string): void {
  const body: Rename = { name: text.trim() };
  if (body.name) attempt("rename the graph", request("PATCH", graphUrl, body));
}

function SavedState() {
  if (files.value && connection.value === "online") return <FileStatus of={files.value} />;
  const count = unsaved.value;
  const text = {
    loading: "Connecting…",
    online:
      count > 0 ? (
        "Saving…"
      ) : (
        <span>
          Saved<span class="saved-revision"> · revision {revision.value}</span>
        </span>
      ),
    offline: count > 0 ? `Offline · ${count} unsaved` : "Offline",
    gone: "Deleted",
  }[connection.value];
  return (
    <span class="pill saved-state" data-connection={connection.value}>
      {text}
    </span>
  );
}

export function Header() {
  return (
    <header class="header">
      <div class="row header-title">
        <a class="brand" href="/" title="All graphs">
          Graft
        </a>
        <span class="muted">/</span>
        {files.value ? (
          <FileName of={files.value} />
        ) : (
          <TextField label="Graph name" class="graph-name" value={graphName.value} onCommit={rename} />
        )}
        <SavedState />
      </div>
      <RunControls />
      <div class="row header-actions">
        <span class="header-tools">
          <CommandButton id="undo" look="quiet square" />
          <CommandButton id="redo" look="quiet square" />
          <CommandButton id="commands" look="quiet square" />
          <CommandButton id="source" look="quiet square" pressed={showsSource.value} />
          <FilesMenu />
        </span>
        <People />
        <CommandButton id="history" pressed={showsHistory.value} />
        <CommandButton id="version" look="primary" />
      </div>
    </header>
  );
}
