// The quick picker: type a few letters of a type at a card, to add a node, wrap one, or change its type.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LackMark } from "../files/Dialect";
import { type NewNode, place, type Spot, spotAfter, spotNear, whereTo } from "../model/edits";
import { childrenOf, named, parentsOf } from "../model/graph";
import { bindingText } from "../model/ports";
import { allEntries, type Entry } from "../palette/entries";
import { openPorts, search } from "../palette/search";
import { catalog, graph } from "../state/document";
import { scene, seek, selected, selection } from "../state/view";
import { Chooser } from "../widgets/Chooser";
import { Floating } from "../widgets/Floating";
import { TypeIcon } from "../widgets/TypeIcon";
import type { Kind } from "../wire.gen";
import { act } from "./act";
import { retype, wrap } from "./gestures/reshape";
import type { Outcome } from "./gestures/rework";
import { anchorAt, closePopup, popup, reveal } from "./popup";

interface Props {
  title: string;
  /** The node at whose card it stands. */
  at: string | undefined;
  kinds: Kind[];
  /** The kind to list first. */
  prefers?: Kind;
  plan(node: NewNode): Outcome;
  announce?: boolean;
  /** With this, Tab adds a node and stays open, and Shift+Tab steps out of a branch. */
  spot?: Spot;
}

const MOST_ROWS = 100;
const PARENTS: Kind[] = ["control", "decorator"];
const ALL: Kind[] = ["action", "condition", ...PARENTS, "subtree"];

function show(props: Props): void {
  reveal();
  popup.value = <Picker {...props} />;
}

function addAt(spot: Spot): void {
  const at = "target" in spot ? spot.target : undefined;
  const plan = (node: NewNode) => place(scene.value, node, spot);
  show({ title: `Add ${whereTo(graph.value, spot)}`, at, kinds: ALL, plan, spot });
}

export function pickChild(): void {
  addAt(spotNear(scene.value, selected.value));
}

export function pickSibling(): void {
  addAt(spotAfter(scene.value, selected.value as string) ?? spotNear(scene.value, selected.value));
}

export function pickWrapper(): void {
  const ids = selection.value;
  const [title, prefers] = [`Wrap ${named(graph.value, ids)} in`, ids.length > 1 ? "control" : "decorator"] as const;
  show({ title, at: selected.value, kinds: PARENTS, prefers, plan: (node) => wrap(scene.value, ids, node) });
}

export function pickType(): void {
  const ids = selection.value;
  const most = ids.reduce((count, id) => Math.max(count, childrenOf(graph.value, id).length), 0);
  show({
    title: `Change ${named(graph.value, ids)} to`,
    at: selected.value,
    kinds: most === 0 ? ALL : PARENTS.slice(0, most === 1 ? 2 : 1),
    prefers: catalog.value[graph.value.nodes[selected.value ?? ""]?.type ?? ""]?.kind,
    plan: (node) => retype(scene.value, ids, node),
    announce: true,
  });
}

/** Moves the picker to after the parent of the node that it would add. */
function stepOut(spot: Spot): void {
  if (!("target" in spot)) return;
  const parent = spot.at === "inside" ? spot.target : parentsOf(graph.value).get(spot.target);
  const outer = parent && spotAfter(scene.value, parent);
  if (!outer || !("target" in outer)) return;
  seek(outer.target);
  addAt(outer);
}

function row({ title, kind, subject: { node, define } }: Entry) {
  const ports = Object.entries(node.ports ?? {}).map(
    ([port, to]) => `${port}=${to.key ? `{${bindingText(to)}}` : bindingText(to)}`,
  );
  const details = [node.name && `“${node.name}”`, ...ports].filter(Boolean).join(" ");
  return (
    <>
      <TypeIcon type={node.type} kind={kind} />
      <span class="clipped picker-title">{title}</span>
      <span>
        <LackMark type={node.type} />
      </span>
      <span class="muted clipped">{details || (define ? "" : kind)}</span>
    </>
  );
}

function Key({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <span>
      <kbd class="chord">{name}</kbd> {children}
    </span>
  );
}

function Help({ entry }: { entry: Entry | undefined }) {
  if (!entry) return <p class="picker-help">Nothing matches. To make a type, type a name such as OpenDoor.</p>;
  const ports = openPorts(scene.value, entry).map(([name]) => `${name}=…`);
  const example = [entry.subject.node.tree ?? entry.subject.node.type, '"a name"', ...ports];
  return (
    <>
      <p class="picker-help">
        {entry.subject.define ? "A type of your own. It is simulated until it has a script or a worker." : entry.help}
      </p>
      <p class="clipped mono">{[...example, ...(entry.subject.define ? ["port=value port={key}"] : [])].join(" ")}</p>
    </>
  );
}

function Picker({ title, at, kinds, prefers, plan, announce, spot }: Props) {
  const query = useSignal("");
  const entries = allEntries(graph.value, catalog.value, scene.value.tree)
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => +(b.kind === prefers) - +(a.kind === prefers));
  const newKinds = kinds.filter((kind) => kind !== "subtree").sort((a, b) => +(b === prefers) - +(a === prefers));
  const found = search(scene.value, entries, query.value, newKinds).slice(0, MOST_ROWS);
  const choose = (entry: Entry) => {
    closePopup();
    return act(plan(entry.subject), announce);
  };
  const onKey = (event: KeyboardEvent, current: Entry | undefined) => {
    if (event.key !== "Tab") return;
    event.preventDefault();
    if (event.shiftKey && spot) stepOut(spot);
    else if (event.shiftKey || query.value.trim() === "") closePopup();
    else if (current && choose(current) && spot) {
      query.value = "";
      pickChild();
    }
  };
  const footer = (current: Entry | undefined) => (
    <>
      <Help entry={current} />
      {spot && (
        <p class="picker-keys">
          <Key name="Enter">add</Key>
          <Key name="Tab">add, go on</Key>
          <Key name="Shift+Tab">step out</Key>
        </p>
      )}
    </>
  );
  return (
    <Floating class="picker" anchor={() => anchorAt(at)} onClose={closePopup}>
      <div role="dialog" aria-label={title}>
        <h2 class="clipped" aria-live="polite">
          {title}
        </h2>
        <Chooser
          label="Type of node"
          placeholder="Type a name, such as seq or OpenDoor"
          query={query}
          items={found}
          row={row}
          onChoose={choose}
          onKey={onKey}
          footer={footer}
        />
      </div>
    </Floating>
  );
}
