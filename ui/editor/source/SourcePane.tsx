import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { comparison } from "../state/comparison";
import { online, revision } from "../state/document";
import { codeMirror } from "../widgets/code/editor";
import { Icon } from "../widgets/Icon";
import type { Place } from "../wire.gen";
import { applyDraft, check, discard, failure, hasDraft, isOpen, showFile, source, toggleSource } from "./state";
import { mountXmlEditor, type XmlEditor } from "./xmlEditor";
import "./source.css";

function Verdict({ goToPlace }: { goToPlace(place: Place): void }) {
  if (!online()) return <>The server cannot be reached. The XML follows, and can be applied, once it is back.</>;
  if (failure.value) return <span class="source-fault">{failure.value}</span>;
  if (!source.value) return <>Loading…</>;
  if (!hasDraft.value) return <>Type here to edit. The cursor selects a node, and a selected node moves the cursor.</>;
  if (!check.value) return <>Checking…</>;
  const { fault, remarks, changes } = check.value;
  const worst = fault ?? remarks.find(({ severity }) => severity === "error");
  const more = changes.length - 1;
  return (
    <>
      {!fault && (changes[0]?.text ?? "Only the text changes")}
      {more > 0 && `, and ${more} more ${more === 1 ? "change" : "changes"}`}
      {!fault && source.value.revision < revision.value && ". The edits made since you began will stay"}
      {worst && (
        <button type="button" class="source-fault" onClick={() => goToPlace(worst)}>
          Line {worst.line}: {worst.message}
        </button>
      )}
    </>
  );
}

function FileChoice() {
  const { file, files = [] } = source.value ?? {};
  if (files.length < 2) return <span class="clipped muted">{file}</span>;
  return (
    <select
      class="field"
      aria-label="File"
      title={hasDraft.value ? "Apply or discard your text first" : undefined}
      value={file}
      disabled={hasDraft.value}
      onChange={(event) => showFile(event.currentTarget.value)}
    >
      {files.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Pane() {
  const cm = codeMirror();
  const file = source.value?.file;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<XmlEditor | undefined>(undefined);
  useLayoutEffect(() => () => document.querySelector<HTMLElement>(".surface")?.focus(), []);
  useLayoutEffect(() => {
    if (typeof cm === "string" || !file) return;
    editor.current = mountXmlEditor(cm, host.current as HTMLElement);
    return editor.current.destroy;
  }, [cm, file]);
  return (
    <section class="source-pane" aria-label="XML">
      <header class="row">
        <h2>XML</h2>
        <FileChoice />
        <button type="button" class="button quiet square" aria-label="Close the XML view" onClick={toggleSource}>
          <Icon of={X} />
        </button>
      </header>
      <div ref={host} class="source-text" />
      <footer class="row">
        <p aria-live="polite">
          {cm === "failed" ? (
            "The text editor could not be loaded. Reload the page."
          ) : (
            <Verdict goToPlace={(place) => editor.current?.goToPlace(place)} />
          )}
        </p>
        {hasDraft.value && (
          <>
            <button type="button" class="button" onClick={discard}>
              Discard
            </button>
            <button
              type="button"
              class="button primary"
              title="Apply as one edit (Ctrl/⌘ Enter)"
              disabled={!online() || check.value?.fault !== undefined}
              onClick={applyDraft}
            >
              Apply
            </button>
          </>
        )}
      </footer>
    </section>
  );
}

/** The graph as XML, beside the canvas. It steps aside while the canvas shows other revisions. */
export function SourcePane() {
  return isOpen.value && !comparison.value ? <Pane /> : null;
}
