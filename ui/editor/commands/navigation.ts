import type { ReadonlySignal } from "@preact/signals";
import { Command as CommandKey, LocateFixed, Minus, Network, Plus, Search } from "lucide";
import { canFold, foldOthers, selectedBox, toggleFold, unfoldAll } from "../canvas/folding";
import { causeKey, follows, runningKey } from "../canvas/following";
import { fit, reveal, turn } from "../canvas/framing";
import type { Box } from "../canvas/layout";
import { flow, layout, zoom, zoomTo } from "../canvas/viewport";
import { startFinding } from "../find/Find";
import { isFinding, stopFinding } from "../find/lit";
import { SUBTREE } from "../model/graph";
import { comparison, endComparison } from "../state/comparison";
import { tell } from "../state/toasts";
import {
  goTo,
  leftTab,
  openTree,
  rightTab,
  scope,
  seekKey,
  select,
  selected,
  selection,
  selectWithin,
  shown,
  way,
} from "../state/view";
import { openDialog } from "../widgets/Dialog";
import { focusSoon } from "../widgets/focus";
import { CommandList } from "./CommandList";
import type { Command } from "./registry";

const ZOOM_STEP = 1.25;

/** An arrow leads to the parent, the first child or a neighbour, according to the way in which the tree grows. */
function walk(side: string, key: string, axis: "x" | "y", step: -1 | 1): Command {
  const from = (box: Box): Box | undefined => {
    const { flow, levels } = layout.value;
    const level = levels[box.depth] ?? [];
    if (axis === flow.wide) return level[level.indexOf(box) + step];
    if (step > 0 && box.closed) toggleFold(box);
    return step < 0 ? box.parent : selectedBox()?.children[0];
  };
  const run = () => {
    const box = selectedBox();
    const next = box ? from(box) : layout.value.boxes[0];
    if (next) seekKey(next.key);
    // A screen reader follows the selection only while the canvas has the focus.
    if (document.activeElement === document.body) focusSoon(".surface");
  };
  return { id: `walk-${key}`, title: `Select the node ${side}`, keys: [key], run };
}

/** Takes the next sibling into the selection or, on the way back, leaves the last one out. */
function extend(id: string, title: string, arrows: { x: string; y: string }, step: -1 | 1): Command {
  return {
    id,
    title,
    get keys() {
      return [`Shift+Arrow${arrows[flow.value.deep]}`];
    },
    enabled: () => selected.value !== undefined,
    run() {
      const box = selectedBox();
      const siblings = box?.parent?.children ?? [];
      const next = box && siblings[siblings.indexOf(box) + step];
      if (!next) return;
      const kept = selection.value.at(-2) === next.id ? selection.value.slice(0, -1) : selection.value;
      selectWithin(next.within, [...kept.filter((each) => each !== next.id), next.id]);
      reveal(next.key);
    },
  };
}

function backOut(): void {
  if (isFinding()) stopFinding();
  else if (comparison.value) endComparison();
  else select();
}

function goingTo(id: string, title: string, key: string, node: ReadonlySignal<string | undefined>): Command {
  return { id, title, keys: [key], enabled: () => Boolean(node.value), run: () => seekKey(node.value as string) };
}

const selectedNode = () => shown.value.nodes[selected.value ?? ""];
const isOnSubtree = () => selectedNode()?.type === SUBTREE;

function enter(): void {
  const name = selectedNode()?.tree ?? "";
  if (shown.value.trees[name])
    openTree(name, [...(scope.value ? scope.value.split("/") : []), selected.value as string]);
  else tell({ text: "This node calls no tree. Choose one in the inspector." });
}

function fold(): void {
  const box = selectedBox();
  if (box && canFold(box)) toggleFold(box);
  else if (isOnSubtree()) tell({ text: "This node calls no tree with nodes in it. Choose one in the inspector." });
}

function showOutline(): void {
  const isThere = document.activeElement?.id === "outline";
  leftTab.value = "Outline";
  focusSoon(isThere ? ".surface" : "#outline");
}

function showProblems(): void {
  rightTab.value = "Problems";
  focusSoon("button.problem");
}

export const navigationCommands: Command[] = [
  walk("to the left", "ArrowLeft", "x", -1),
  walk("to the right", "ArrowRight", "x", 1),
  walk("above", "ArrowUp", "y", -1),
  walk("below", "ArrowDown", "y", 1),
  extend("select-earlier", "Select the earlier sibling too", { x: "Up", y: "Left" }, -1),
  extend("select-later", "Select the later sibling too", { x: "Down", y: "Right" }, 1),
  { id: "deselect", title: "Select nothing", keys: ["Escape"], run: backOut },
  { id: "enter", title: "Enter the subtree", keys: ["Enter"], enabled: isOnSubtree, run: enter },
  {
    id: "leave",
    title: "Leave the subtree",
    keys: ["Shift+Enter"],
    enabled: () => Boolean(way.value?.length),
    run: () => goTo(way.value?.join("/") ?? ""),
  },
  { id: "expand", title: "Open or close the subtree in place", keys: ["E"], enabled: isOnSubtree, run: fold },
  {
    id: "fold",
    title: "Fold or unfold the branch",
    keys: ["Space"],
    enabled: () => isOnSubtree() || selectedNode()?.children !== undefined,
    run: fold,
  },
  { id: "fold-others", title: "Fold all other branches", keys: ["Shift+Space"], run: foldOthers },
  { id: "unfold-all", title: "Unfold all branches", keys: ["Shift+E"], run: unfoldAll },
  { id: "zoom-in", title: "Zoom in", keys: ["+", "="], icon: Plus, run: () => zoomTo(zoom.value * ZOOM_STEP) },
  { id: "zoom-out", title: "Zoom out", keys: ["-"], icon: Minus, run: () => zoomTo(zoom.value / ZOOM_STEP) },
  { id: "zoom-reset", title: "Zoom to 100%", keys: ["0"], run: () => zoomTo(1) },
  { id: "fit", title: "Fit the tree in view", keys: ["F"], run: fit },
  { id: "direction", title: "Lay out top down or left to right", keys: ["L"], icon: Network, run: turn },
  goingTo("go-to-running", "Go to the running node", "G", runningKey),
  goingTo("go-to-cause", "Go to the node that made a branch fail", "Shift+F", causeKey),
  {
    id: "follow",
    title: "Follow the running node",
    keys: ["Shift+G"],
    icon: LocateFixed,
    run() {
      follows.value = !follows.value;
    },
  },
  { id: "outline", title: "Go to the outline, or back to the canvas", keys: ["O"], run: showOutline },
  { id: "problems", title: "Go to the problems", keys: ["P"], run: showProblems },
  { id: "find", title: "Find in all trees", keys: ["Mod+F"], icon: Search, whileTyping: true, run: startFinding },
  {
    id: "commands",
    title: "Commands and keys",
    keys: ["Mod+K", "?"],
    icon: CommandKey,
    whileTyping: true,
    run: () => openDialog(CommandList),
  },
];
