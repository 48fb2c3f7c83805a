// Finds nodes for what was typed: a type, and then perhaps a name and ports, as in: MoveTo "To the dock" goal={dock}
import type { Scene } from "../model/edits";
import { SUBTREE } from "../model/graph";
import { keysOf, portsOf, readBinding } from "../model/ports";
import { dictionary } from "../model/value";
import type { Binding, Kind, Port } from "../wire.gen";
import { type Entry, isCommon, OWN } from "./entries";

const [EXACT, START, WORD_STARTS, ANYWHERE] = [0, 1, 2, 3];

/** Whether a query is made of the starts of a title's words, as "rseq" is of ReactiveSequence. */
function abbreviates(query: string, title: string): boolean {
  let reached = new Set([0]);
  for (const word of title.split(/(?=[A-Z])|[_\s.-]+/)) {
    const start = word.toLowerCase();
    const next = new Set(reached);
    for (const at of reached) for (let n = 0; n < start.length && query[at + n] === start[n]; n++) next.add(at + n + 1);
    reached = next;
  }
  return reached.has(query.length);
}

function closeness(query: string, title: string): number | undefined {
  const [wanted, name] = [query.toLowerCase(), title.toLowerCase()];
  if (name.startsWith(wanted)) return name === wanted ? EXACT : START;
  if (abbreviates(wanted, title)) return WORD_STARTS;
  return name.includes(wanted) ? ANYWHERE : undefined;
}

/**
 * Returns the entries that match, best first, with offers to make a type of that name, in each of the kinds. The offers
 * come first if the name has a capital, as a type's does, and no entry starts with it.
 */
export function search(
  scene: Scene,
  entries: Entry[],
  query: string,
  kinds: Kind[] = ["action", "condition"],
): Entry[] {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(query) ?? [];
  const ranked = entries
    .flatMap((entry) => {
      const rank = closeness(word, entry.title);
      return rank === undefined ? [] : [{ entry, rank: entry.title === word ? -1 : rank }];
    })
    .sort((a, b) => a.rank - b.rank || +isCommon(b.entry) - +isCommon(a.entry));
  const found = ranked.map(({ entry }) => entry);
  const isFree =
    /^[A-Za-z_][\w.-]*$/.test(word) && word !== SUBTREE && !scene.describe(word) && !scene.graph.trees[word];
  const asks = /^(Is|Has|Can|Are|Should)[A-Z]/.test(word);
  const offers = (isFree ? kinds : [])
    .toSorted((a, b) => (asks ? +(b === "condition") - +(a === "condition") : 0))
    .map((kind) => ({
      title: `New ${kind} “${word}”`,
      group: OWN,
      kind,
      subject: { node: { type: word }, define: { kind } },
    }));
  const isNew = /^[A-Z].*[a-z]/.test(word) && (ranked[0]?.rank ?? ANYWHERE) > START;
  const all = isNew ? [...offers, ...found] : [...found, ...offers];
  if (rest === "") return all;
  const keys = keysOf(scene.graph);
  return all.map((entry) => withDetails(scene, entry, rest, keys));
}

/** Returns the ports that values without a port's name go to, in order. */
export function openPorts(scene: Scene, { subject: { node } }: Entry): [string, Port][] {
  return portsOf(scene.graph, { type: node.type, tree: node.tree }, scene.describe(node.type))
    .filter(([name]) => !name.startsWith("_"))
    .sort(([, a], [, b]) => +Boolean(b.required) - +Boolean(a.required));
}

/**
 * Reads what follows the type. A script takes the rest of the line unless it is given as code="…", and words that no
 * port takes are the name.
 */
function withDetails(scene: Scene, entry: Entry, text: string, keys: ReadonlySet<string>): Entry {
  const [, quotedName, rest = ""] = /^(?:"([^"]*)"?\s*)?(.*)$/s.exec(text) ?? [];
  const open = openPorts(scene, entry);
  const script = open[0]?.[1].type === "script" ? open[0][0] : undefined;
  const parts: [port: string | undefined, value: string][] =
    script && !rest.startsWith(`${script}="`)
      ? [[script, rest.replace(/^(\w+)=(?!=)/, (all, port) => (port === script ? "" : all))]]
      : [...rest.matchAll(/(?:([\w.-]+)=)?(?:"([^"]*)"?|(\S+))/g)].map(([, port, inQuotes, bare]) => [
          port,
          inQuotes ?? bare ?? "",
        ]);
  const free = open.map(([name]) => name).filter((name) => !parts.some(([port]) => port === name));
  const words = quotedName ? [quotedName] : [];
  const ports = dictionary<Binding>();
  for (const [given, value] of parts) {
    const port = given ?? free.shift();
    const binding = readBinding(value, false, open.find(([name]) => name === port)?.[1] ?? {}, keys);
    if (port === undefined || port === "name") words.push(value);
    else if (binding) ports[port] = binding;
  }
  const { node, define } = entry.subject;
  const described = Object.keys(ports).map((port): [string, Port] => [port, { direction: "in" }]);
  const subject = {
    node: { ...node, ports, name: words.join(" ") || undefined },
    define: define && described.length > 0 ? { ...define, ports: Object.fromEntries(described) } : define,
  };
  return { ...entry, subject };
}
