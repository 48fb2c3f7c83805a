import { useComputed } from "@preact/signals";
import { CommandButton } from "../commands/CommandButton";
import { commandNamed, isEnabled, runCommand } from "../commands/registry";
import { define } from "../definitions/state";
import { act } from "../editing/act";
import { retype } from "../editing/gestures/reshape";
import { changeNode } from "../model/edits";
import { labelOf, SUBTREE, treeNames } from "../model/graph";
import { toneOf } from "../run/marks";
import { seconds } from "../run/readings";
import { live } from "../run/watch";
import { isSimulated } from "../run-panel/simulated";
import { catalog, graph } from "../state/document";
import { pathOf, perform, scene, selected } from "../state/view";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import { TypeIcon } from "../widgets/TypeIcon";
import type { NodeChange } from "../wire.gen";
import { Conditions } from "./Conditions";
import { Ports } from "./Ports";
import { type NodeProps, ProblemNotes, Property } from "./Property";
import { Simulation } from "./Simulation";
import { saveTyped } from "./typed";
import "./inspector.css";

const PAST = {
  idle: "",
  running: "running",
  success: "succeeded",
  failure: "failed",
  skipped: "skipped",
  halted: "halted",
  error: "had an error",
};

function statusText(id: string): string {
  const progress = live().progress.get(pathOf(id));
  const text = progress
    ? `running for ${seconds(live().time - progress.since)}`
    : PAST[toneOf(live().markAt(pathOf(id)))];
  return text && ` · ${text}`;
}

function NodeInspector({ id, node }: NodeProps) {
  const description = catalog.value[node.type];
  const status = useComputed(() => statusText(id));
  const change = (verb: string, fields: NodeChange) => changeNode(graph.value, id, fields, verb);
  const save = (verb: string, fields: NodeChange, overtaken: boolean) =>
    saveTyped({ id, node }, change(verb, fields), overtaken);
  return (
    <div class="inspector">
      <div class="row inspector-title">
        <TypeIcon type={node.type} />
        <div class="clipped">
          <strong>{labelOf(node)}</strong>
          <div class="muted clipped">
            {labelOf(node) === node.type ? description?.kind : node.type}
            {status}
          </div>
        </div>
        <CommandButton id="delete" look="quiet square" />
      </div>
      {description?.help && <p class="hint">{description.help}</p>}
      <ProblemNotes id={id} />
      <Property name="name">
        <TextField
          id="node-name"
          label="Name"
          value={node.name ?? ""}
          placeholder={labelOf(node)}
          onCommit={(name, overtaken) => save("Rename", { name: name.trim() || null }, overtaken)}
        />
      </Property>
      <Property name="type">
        <Select
          label="Type"
          value={node.type}
          options={Object.keys(catalog.value).sort()}
          onChange={(type) => act(retype(scene.value, [id], { node: { type } }))}
        />
        {isEnabled(commandNamed("edit-type")) && (
          <button type="button" class="link property-link" onClick={() => runCommand("edit-type")}>
            Edit this type
          </button>
        )}
      </Property>
      {node.type === SUBTREE && (
        <Property name="tree">
          <Select
            label="Tree"
            value={node.tree ?? ""}
            options={treeNames(graph.value)}
            onChange={(tree) => perform(change("Change the tree of", { tree }))}
          />
          <CommandButton id="enter" />
          {graph.value.trees[node.tree ?? ""] && (
            <button type="button" class="link property-link" onClick={() => define({ tree: node.tree as string })}>
              Edit its ports
            </button>
          )}
        </Property>
      )}
      <Ports id={id} node={node} />
      {isSimulated(node) && <Simulation id={id} node={node} />}
      {node.type === "WaitForEvent" && (
        <div class="inspector-block">
          <CommandButton id="event" />
        </div>
      )}
      <Conditions id={id} node={node} />
      <h2 class="heading">Note</h2>
      <div class="inspector-block">
        <TextField
          label="Note"
          multiline
          value={node.note ?? ""}
          placeholder="Why this node is here"
          onCommit={(note, overtaken) => save("Change the note of", { note: note || null }, overtaken)}
        />
      </div>
      <label class="row inspector-block">
        <input type="checkbox" checked={node.disabled ?? false} onChange={() => runCommand("disable")} />
        Disabled <span class="muted">(skipped when ticked)</span>
      </label>
    </div>
  );
}

export function Inspector() {
  const id = selected.value;
  const node = graph.value.nodes[id ?? ""];
  if (id && node) return <NodeInspector key={id} id={id} node={node} />;
  return (
    <>
      <p class="hint">Select a node to edit its ports and conditions, or to choose its simulated result.</p>
      <p class="hint">Drag a node before, after or inside another, or onto an edge. Edits apply while the tree runs.</p>
      <p class="hint">
        <CommandButton id="commands" />
      </p>
    </>
  );
}
