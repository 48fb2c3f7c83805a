import { FileCheck, FilePen, FileX, type IconNode, TriangleAlert } from "lucide";
import { openDialog } from "../widgets/Dialog";
import { Icon } from "../widgets/Icon";
import type { Files } from "../wire.gen";
import { FileDialog } from "./FileDialog";
import { baseName, files, type Standing, standingOf } from "./state";
import "./files.css";

const looks: Record<Standing, { icon: IconNode; words: string }> = {
  written: { icon: FileCheck, words: "Up to date" },
  unwritten: { icon: FilePen, words: "Unwritten changes" },
  conflict: { icon: TriangleAlert, words: "Conflict" },
  unreadable: { icon: TriangleAlert, words: "Broken on disk" },
  missing: { icon: FileX, words: "Deleted on disk" },
  unserved: { icon: FileX, words: "Not served" },
};

function showFile(): void {
  openDialog(FileDialog);
}

/** Stands in the header in place of the graph's name. */
export function FileName({ of }: { of: Files }) {
  return (
    <button type="button" class="clipped file-name" title={of.path} onClick={showFile}>
      {baseName(of.name)}
    </button>
  );
}

export function FileStatus({ of }: { of: Files }) {
  const standing = standingOf(of);
  const { icon, words } = looks[standing];
  return (
    <button type="button" class="pill file-status" data-standing={standing} onClick={showFile}>
      <Icon of={icon} size={13} />
      {words}
    </button>
  );
}

/** What the canvas's banner says about a file that needs the user, if one does. */
export function fileNews() {
  if (!files.value) return undefined;
  const name = baseName(files.value.name);
  const news: Partial<Record<Standing, [string, string]>> = {
    conflict: [`${name} has changed on disk, and you have unwritten changes.`, "Choose which to keep"],
    unreadable: [`The file on disk is broken, so the graph stays as it was. ${files.value.unreadable}.`, "Details"],
    missing: [`${name} was deleted or moved on disk. The graph stays as it was.`, "Details"],
  };
  const [text, action] = news[standingOf(files.value)] ?? [];
  return text ? (
    <>
      {text}{" "}
      <button type="button" class="link" onClick={showFile}>
        {action}
      </button>
    </>
  ) : undefined;
}
