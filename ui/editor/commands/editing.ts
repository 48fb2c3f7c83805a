import {
  BetweenHorizontalEnd,
  CircleSlash,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Group,
  Network,
  Pencil,
  Plus,
  Redo2,
  Replace,
  Scissors,
  Star,
  Trash2,
  Undo2,
  Ungroup,
  Workflow,
} from "lucide";
import { flow } from "../canvas/viewport";
import { act, canEdit, canEditSelection } from "../editing/act";
import { openMenuByKey } from "../editing/ContextMenu";
import { copy, readAndPaste } from "../editing/clipboard";
import { inline } from "../editing/gestures/inline";
import { moveIn, moveOut, reorder } from "../editing/gestures/move";
import { duplicate, removeAndStay, toggleDisabled, unwrap } from "../editing/gestures/reshape";
import type { Outcome } from "../editing/gestures/rework";
import { makeMain, removeTree } from "../editing/gestures/trees";
import { renameOnCard } from "../editing/NameField";
import { pickChild, pickSibling, pickType, pickWrapper } from "../editing/Picker";
import { askDuplicateTree, askExtract, askNewTree, askRenameTree } from "../editing/TreeDialogs";
import type { Scene } from "../model/edits";
import { branchOf, canvasTops, SUBTREE } from "../model/graph";
import { refusedByComparison } from "../state/comparison";
import { graph, nextRedo, nextUndo, redo, undo } from "../state/document";
import { scene, selection, selectWithin, shown, tree, within } from "../state/view";
import { focusedPlace } from "../widgets/focus";
import type { GraphNode } from "../wire.gen";
import type { Command } from "./registry";

const OTHER_PANELS =
  '[aria-label="Run details"], [aria-label="Trees"], [aria-label="Define"], .history, .plot, .source-pane';

type Gesture = (scene: Scene, ids: string[]) => Outcome;

/** Returns a command's action that makes a gesture on the selected nodes. */
function gesture(plan: Gesture, announce = false): () => void {
  return () => act(plan(scene.value, selection.value), announce);
}

function someSelected(test: (node: GraphNode) => unknown): () => boolean {
  return () => canEdit() && selection.value.some((id) => test(graph.value.nodes[id] as GraphNode));
}

const hasSelectedText = () => getSelection()?.isCollapsed === false;
/** Among keys, trees, types, edits or XML, Delete would seem to mean one of those and not the selected node. */
const isAmongOtherThings = () => focusedPlace().closest(OTHER_PANELS) !== null;
const deleteSelection = gesture(removeAndStay, true);

const onNodes: Command[] = [
  { id: "add", title: "Add a node", keys: ["A"], icon: Plus, enabled: canEdit, run: pickChild },
  { id: "add-after", title: "Add a sibling", keys: ["Shift+A"], icon: BetweenHorizontalEnd, run: pickSibling },
  { id: "rename", title: "Rename", keys: ["F2"], icon: Pencil, run: renameOnCard },
  { id: "wrap", title: "Wrap in a new node", keys: ["W"], icon: Group, run: pickWrapper },
  {
    id: "unwrap",
    title: "Remove and keep the children",
    keys: ["Shift+W"],
    icon: Ungroup,
    enabled: someSelected((node) => node.children),
    run: gesture(unwrap, true),
  },
  { id: "retype", title: "Change the type", keys: ["T"], icon: Replace, run: pickType },
  { id: "disable", title: "Disable or enable", keys: ["D"], icon: CircleSlash, run: gesture(toggleDisabled) },
  { id: "extract", title: "Extract as a subtree", keys: ["X"], icon: Network, run: askExtract },
  {
    id: "inline",
    title: "Inline the subtree",
    keys: ["Shift+X"],
    icon: Workflow,
    enabled: someSelected((node) => node.type === SUBTREE),
    run: gesture(inline, true),
  },
  {
    id: "cut",
    title: "Cut",
    keys: ["Mod+X"],
    icon: Scissors,
    run() {
      copy();
      deleteSelection();
    },
  },
  {
    id: "copy",
    title: "Copy",
    keys: ["Mod+C"],
    icon: Copy,
    yields: hasSelectedText,
    run: copy,
  },
  // The key brings about a paste event, which has the clipboard without asking for leave.
  {
    id: "paste",
    title: "Paste",
    keys: ["Mod+V"],
    icon: ClipboardPaste,
    yields: () => true,
    enabled: canEdit,
    run: readAndPaste,
  },
  { id: "duplicate", title: "Duplicate", keys: ["Mod+D"], icon: CopyPlus, run: gesture(duplicate, true) },
  {
    id: "delete",
    title: "Delete",
    keys: ["Delete", "Backspace"],
    icon: Trash2,
    yields: isAmongOtherThings,
    run: deleteSelection,
  },
];

/** A move's arrow points the way that the node goes, so it depends on the direction of the layout. */
function move(id: string, title: string, arrows: { x: string; y: string }, plan: Gesture): Command {
  return {
    id,
    title,
    get keys() {
      return [`Alt+Arrow${arrows[flow.value.deep]}`];
    },
    enabled: canEditSelection,
    explain: refusedByComparison,
    run: gesture(plan),
  };
}

const hasTree = () => canEdit() && tree.value in graph.value.trees;
const isSubtree = () => hasTree() && tree.value !== graph.value.main;

const onTrees: Command[] = [
  { id: "tree-new", title: "New tree", icon: Plus, enabled: canEdit, run: askNewTree },
  { id: "tree-rename", title: "Rename this tree", icon: Pencil, enabled: hasTree, run: askRenameTree },
  {
    id: "tree-main",
    title: "Make this the main tree",
    icon: Star,
    enabled: isSubtree,
    run: () => act(makeMain(scene.value, tree.value), true),
  },
  { id: "tree-duplicate", title: "Duplicate this tree", icon: CopyPlus, enabled: hasTree, run: askDuplicateTree },
  {
    id: "tree-delete",
    title: "Delete this tree",
    icon: Trash2,
    enabled: isSubtree,
    run: () => act(removeTree(scene.value, tree.value), true),
  },
];

export const editingCommands: Command[] = [
  ...onNodes.map((command) => ({ enabled: canEditSelection, explain: refusedByComparison, ...command })),
  move("move-earlier", "Move earlier", { x: "Up", y: "Left" }, (now, ids) => reorder(now, ids, -1)),
  move("move-later", "Move later", { x: "Down", y: "Right" }, (now, ids) => reorder(now, ids, 1)),
  move("move-out", "Move out of the parent", { x: "Left", y: "Up" }, moveOut),
  move("move-in", "Move into a neighbour", { x: "Right", y: "Down" }, moveIn),
  {
    id: "select-all",
    title: "Select all nodes",
    keys: ["Mod+A"],
    run() {
      const tops = canvasTops(shown.value, scene.value.tree);
      selectWithin(
        within.value,
        tops.flatMap((top) => branchOf(shown.value, top)),
      );
    },
  },
  { id: "menu", title: "Open the context menu", keys: ["Shift+F10", "ContextMenu"], run: openMenuByKey },
  {
    id: "undo",
    title: "Undo",
    keys: ["Mod+Z"],
    icon: Undo2,
    inSheet: true,
    enabled: () => Boolean(nextUndo.value),
    run: undo,
  },
  {
    id: "redo",
    title: "Redo",
    keys: ["Mod+Shift+Z", "Mod+Y"],
    icon: Redo2,
    inSheet: true,
    enabled: () => Boolean(nextRedo.value),
    run: redo,
  },
  ...onTrees,
];
