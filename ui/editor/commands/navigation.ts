import { Command as CommandKey, Minus, Plus } from "lucide";
import type { Box } from "../canvas/layout";
import { fit, layout, transform, zoomBy } from "../canvas/viewport";
import { childrenOf, SUBTREE } from "../model/graph";
import { graph } from "../state/document";
import { tell } from "../state/toasts";
import { goTo, openTree, scope, seek, select, selected, way } from "../state/view";
import { openDialog } from "../widgets/Dialog";
import { CommandList } from "./CommandList";
import type { Command } from "./registry";

const ZOOM_STEP = 1.25;

function walk(title: string, key: string, from: (box: Box) => string | undefined): Command {
  const run = () => {
    const box = layout.value.byId.get(selected.value ?? "");
    const id = box ? from(box) : layout.value.boxes[0]?.id;
    if (id) seek(id);
  };
  return { id: `walk-${key}`, title, keys: [key], run };
}

function neighbour(box: Box, step: number): string | undefined {
  const column = layout.value.columns.find(([first]) => first?.x === box.x) ?? [];
  return column[column.indexOf(box) + step]?.id;
}

function enter(): void {
  const id = selected.value as string;
  const name = graph.value.nodes[id]?.tree ?? "";
  if (graph.value.trees[name]) openTree(name, [...(way.value ?? []), id]);
  else tell({ text: "This node calls no tree. Choose one in the inspector." });
}

export const navigationCommands: Command[] = [
  walk("Select the parent", "ArrowLeft", (box) => box.parent?.id),
  walk("Select the first child", "ArrowRight", (box) => childrenOf(graph.value, box.id)[0]),
  walk("Select the node above", "ArrowUp", (box) => neighbour(box, -1)),
  walk("Select the node below", "ArrowDown", (box) => neighbour(box, 1)),
  { id: "deselect", title: "Select nothing", keys: ["Escape"], run: () => select() },
  {
    id: "enter",
    title: "Enter the subtree",
    keys: ["Enter"],
    enabled: () => graph.value.nodes[selected.value ?? ""]?.type === SUBTREE,
    run: enter,
  },
  {
    id: "leave",
    title: "Leave the subtree",
    keys: ["Shift+Enter"],
    enabled: () => Boolean(scope.value),
    run: () => goTo(scope.value ?? ""),
  },
  { id: "zoom-in", title: "Zoom in", keys: ["+", "="], icon: Plus, run: () => zoomBy(ZOOM_STEP) },
  { id: "zoom-out", title: "Zoom out", keys: ["-"], icon: Minus, run: () => zoomBy(1 / ZOOM_STEP) },
  { id: "zoom-reset", title: "Zoom to 100%", keys: ["0"], run: () => zoomBy(1 / transform.value.k) },
  { id: "fit", title: "Fit the tree in view", keys: ["F"], run: fit },
  {
    id: "commands",
    title: "Commands and keys",
    keys: ["Mod+K", "?"],
    icon: CommandKey,
    run: () => openDialog(CommandList),
  },
];
