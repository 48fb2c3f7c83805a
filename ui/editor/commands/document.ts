import { History } from "../history/History";
import { SaveVersion } from "../history/SaveVersion";
import { online } from "../state/document";
import { openDialog } from "../widgets/Dialog";
import type { Command } from "./registry";

export const documentCommands: Command[] = [
  { id: "history", title: "History", keys: ["H"], enabled: online, run: () => openDialog(History) },
  {
    id: "version",
    title: "Save version",
    keys: ["Mod+S"],
    whileTyping: true,
    enabled: online,
    run: () => openDialog(SaveVersion),
  },
];
