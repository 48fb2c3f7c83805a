import { Bookmark, CodeXml, History } from "lucide";
import { exportAs, hasSeveralFiles } from "../files/export";
import { offerImport, pickFiles, replaceWith } from "../files/Import";
import { SaveVersion } from "../history/SaveVersion";
import { toggleHistory } from "../history/state";
import { toggleSource } from "../source/state";
import { graph, online } from "../state/document";
import { tell } from "../state/toasts";
import { tree } from "../state/view";
import { NameDialog } from "../together/People";
import { openDialog } from "../widgets/Dialog";
import type { Command } from "./registry";

export const documentCommands: Command[] = [
  { id: "history", title: "History", keys: ["H"], icon: History, run: toggleHistory },
  {
    id: "version",
    title: "Save version",
    keys: ["Mod+S"],
    icon: Bookmark,
    whileTyping: true,
    enabled: online,
    explain: () => tell({ text: "A version can be saved once the server is back. This browser holds your edits." }),
    run: () => openDialog(SaveVersion),
  },
  { id: "yourName", title: "Set your name", run: () => openDialog(NameDialog) },
  { id: "source", title: "XML view", keys: ["Mod+E"], icon: CodeXml, whileTyping: true, run: toggleSource },
  {
    id: "import",
    title: "Import files or a zip…",
    keys: ["Mod+O"],
    whileTyping: true,
    run: () => pickFiles("files", offerImport),
  },
  { id: "importFolder", title: "Import a folder…", run: () => pickFiles("folder", offerImport) },
  { id: "replace", title: "Replace from a file…", run: () => pickFiles("files", replaceWith) },
  { id: "exportXml", title: "Export XML", run: () => exportAs("xml") },
  { id: "exportZip", title: "Export a zip", enabled: hasSeveralFiles, run: () => exportAs("zip") },
  { id: "exportJson", title: "Export JSON", run: () => exportAs("json") },
  {
    id: "exportSvg",
    title: "Export SVG",
    enabled: () => tree.value in graph.value.trees,
    run: () => exportAs("svg", { tree: tree.value }),
  },
];
