import { litHere, treeOfScope } from "../blackboard/KeyName";
import { define } from "../definitions/state";
import { askToRenameKey } from "../inspector/RenameKey";
import { catalog, graph, loaded } from "../state/document";
import { leftTab, rightTab, selected, tree } from "../state/view";
import { focusSoon } from "../widgets/focus";
import type { Command } from "./registry";

/** Returns the type of the selected node, if it is the graph's own. */
function ownType(): string | undefined {
  const type = graph.value.nodes[selected.value ?? ""]?.type ?? "";
  return graph.value.types?.[type] || catalog.value[type]?.source === "inferred" ? type : undefined;
}

export const definingCommands: Command[] = [
  {
    id: "inspect",
    title: "Go to the inspector",
    keys: ["I"],
    enabled: () => selected.value !== undefined,
    run() {
      rightTab.value = "Inspector";
      focusSoon('.port[data-bound="true"] .field', ".port .field", "#node-name");
    },
  },
  {
    id: "new-type",
    title: "Define a node type",
    enabled: () => loaded.value,
    run() {
      leftTab.value = "Define";
      focusSoon("#new-type");
    },
  },
  {
    id: "edit-type",
    title: "Edit this type",
    enabled: () => ownType() !== undefined,
    run: () => define({ type: ownType() as string }),
  },
  { id: "variables", title: "Edit the variables", enabled: () => loaded.value, run: () => define("variables") },
  {
    id: "tree-ports",
    title: "Edit the ports of this tree",
    enabled: () => tree.value in graph.value.trees,
    run: () => define({ tree: tree.value }),
  },
  {
    id: "rename-key",
    title: "Rename the lit key",
    enabled: () => litHere.value !== undefined,
    run: () => litHere.value && askToRenameKey(treeOfScope(litHere.value.scope), litHere.value.name),
  },
];
