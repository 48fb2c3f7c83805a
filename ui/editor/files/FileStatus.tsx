import { FileCheck, FilePen, FileX, type IconNode, TriangleAlert } from "lucide";
import { dialog } from "../state/view";
import { Icon } from "../widgets/Icon";
import type { Files } from "../wire.gen";
import { baseName, files, type Standing, standingOf } from "./state";
import "./files.css";

const looks: Record<Standing, { icon: IconNode; words: string }> = {
  written: { icon: FileCheck, words: "up to date" },
  unwritten: { icon: FilePen, words: "unwritten changes" },
  conflict: { icon: TriangleAlert, words: "conflict" },
  unreadable: { icon: TriangleAlert, words: "broken on disk" },
  missing: { icon: FileX, words: "deleted on disk" },
  unserved: { icon: FileX, words: "not served" },
};

function showFile(): void {
  dialog.value = "file";
}

/** The file's name and standing, for the header. */
export function FileStatus({ of }: { of: Files }) {
  const standing = standingOf(of);
  const { icon, words } = looks[standing];
  return (
    <button type="button" class="pill file-status" data-standing={standing} title={of.path} onClick={showFile}>
      <Icon of={icon} size={13} />
      <span class="clipped">{baseName(of.name)}</span> <span>· {words}</span>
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
