// The second line of a card: what matters most about the node now.
import { labelOf, SUBTREE } from "../model/graph";
import { keysInScript } from "../model/keys";
import { bindingText, literalText, portsOf } from "../model/ports";
import { brief } from "../model/value";
import { type Tone, toneOf } from "../run/marks";
import { boundValue, progressText } from "../run/readings";
import { live } from "../run/watch";
import { comparison } from "../state/comparison";
import { catalog } from "../state/document";
import { splitKey } from "../state/folds";
import { pathAt, shown } from "../state/view";
import type { Binding, GraphNode, Port } from "../wire.gen";
import { sourceOf } from "./following";
import type { Box } from "./layout";
import { marks } from "./looks";

/** A stretch of the line, which may stand for a blackboard key. */
export type Piece = { text: string; key?: string };

const MOST_PORTS = 3;
/** About how many characters a card has room for. */
const ROOM = 22;
const LEADS: Partial<Record<Tone, string>> = { running: "▸", failure: "✕", error: "!" };

const lengthOf = (pieces: Piece[]) => pieces.reduce((sum, { text }) => sum + text.length, 0);

function scriptPieces(script: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { key, at = 0 } of keysInScript(script.slice(0, 4 * ROOM))) {
    pieces.push({ text: script.slice(done, at) }, { text: key, key });
    done = at + key.length;
  }
  return [...pieces, { text: script.slice(done, 4 * ROOM) }];
}

/** Ranks a port, 0 first: literals tell one use of a type from another, and one left at its default says least. */
function glance(path: string, name: string, port: Port, binding: Binding): { rank: number; pieces: Piece[] } {
  const text = bindingText(binding);
  if (!binding.key) {
    const rank = text === "" || (port.default !== undefined && text === literalText(port.default)) ? 3 : 0;
    if (port.type === "script") return { rank, pieces: scriptPieces(text) };
    const speaksForItself = `${name} ${text}`.length > ROOM && Number.isNaN(Number(text));
    return { rank, pieces: [{ text: speaksForItself ? text : `${shortened(name, text)} ${text}` }] };
  }
  const [label, key] = binding.key === "=" ? [name, name] : [text, binding.key];
  const value = path ? boundValue(live(), shown.value, splitKey(path).within.slice(0, -1), name, binding) : undefined;
  if (value === undefined) return { rank: 2, pieces: [{ text: `{${label}}`, key }] };
  return { rank: 1, pieces: [{ text: shortened(label, ` ${brief(value)}`), key }, { text: `: ${brief(value)}` }] };
}

/** Cuts a name so that the value after it can be seen. */
function shortened(name: string, value: string): string {
  const room = Math.max(ROOM / 2, ROOM - value.length - 1);
  return name.length > room ? `${name.slice(0, room - 1)}…` : name;
}

/** Names the node in a closed branch that is running, or that made it fail. */
function cause({ key }: Box): string {
  const tone = toneOf(marks()(key));
  const tip = LEADS[tone] ? sourceOf(key) : key;
  const node = tip === key ? undefined : shown.value.nodes[splitKey(tip).id];
  return node ? `${LEADS[tone]} ${labelOf(node)}` : "";
}

export function detailOf(box: Box, node: GraphNode): Piece[] {
  const path = comparison.value ? "" : pathAt(box.key);
  const ports = portsOf(shown.value, node, catalog.value[node.type])
    .flatMap(([name, port]) => {
      const binding = node.ports?.[name];
      return binding && !name.startsWith("_") ? [glance(path, name, port, binding)] : [];
    })
    .sort((a, b) => a.rank - b.rank || lengthOf(a.pieces) - lengthOf(b.pieces))
    .slice(0, MOST_PORTS)
    .map(({ pieces }) => pieces);
  const isLeaf = !node.children && node.type !== SUBTREE;
  const running = toneOf(marks()(box.key)) === "running" && live().progress.get(path);
  const progress = running ? progressText(running, live().time, isLeaf) : "";
  const sort = node.type === SUBTREE && (node.name || ports.length > 0) ? node.tree : node.type;
  const type = labelOf(node) === sort || (isLeaf && ports.length > 0) ? "" : sort;
  const words = [box.closed ? cause(box) : "", progress, type].flatMap((text) => (text ? [[{ text }]] : []));
  return [...words, ...ports].flatMap((pieces, at) => (at > 0 ? [{ text: " · " }, ...pieces] : pieces));
}
