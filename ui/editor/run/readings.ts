// What a run's picture means for one node, in words and values.
import { labelOf } from "../model/graph";
import { jointOf, sourceOf } from "../model/scopeRules";
import { partAt, type Value } from "../model/value";
import type { Binding, Graph, Progress } from "../wire.gen";
import type { Picture } from "./picture";

export function seconds(milliseconds: number): string {
  const whole = Math.floor(milliseconds / 1000);
  if (whole < 60) return `${(Math.max(0, milliseconds) / 1000).toFixed(1)} s`;
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** Says how far a running node has come: "2 of 5", the time left or, for a leaf, the time so far. */
export function progressText({ since, until, at, of }: Progress, now: number, isLeaf: boolean): string {
  if (until) return `${seconds(until - now)} left`;
  if (at) return of ? `${at} of ${of}` : `round ${at}`;
  return isLeaf ? seconds(now - since) : "";
}

/** Returns the value that a key binding sees in a scope, following the aliases of the SubTree nodes above it. */
export function boundValue(picture: Picture, graph: Graph, scope: string, port: string, binding: Binding) {
  return partAt(lookUp(picture, graph, scope, keyOf(binding, port)), binding.path);
}

function keyOf(binding: Binding, port: string): string {
  return binding.key === "=" ? port : (binding.key ?? "");
}

function lookUp(picture: Picture, graph: Graph, scope: string, key: string): Value | undefined {
  if (key.startsWith("@")) return picture.scopes.get("")?.get(key.slice(1));
  const local = picture.scopes.get(scope)?.get(key);
  if (local !== undefined || scope === "") return local;
  const way = scope.split("/");
  const call = way.pop() as string;
  const outer = sourceOf(jointOf(graph, graph.nodes[call], call), key);
  return outer.key ? partAt(lookUp(picture, graph, way.join("/"), outer.key), outer.path) : undefined;
}

/** Returns the running nodes that have no running child: what the tree is doing now. */
export function runningTips(graph: Graph, progress: Picture["progress"]): [string, Progress][] {
  return [...progress].filter(([path]) => {
    const scope = path.slice(0, path.lastIndexOf("/") + 1);
    const node = graph.nodes[path.slice(scope.length)];
    return !node?.tree && !node?.children?.some((child) => progress.has(scope + child));
  });
}

/** Names an instance path as people would: "Deliver › Drive". */
export function pathLabel(graph: Graph, path: string): string {
  return path
    .split("/")
    .map((id) => labelOf(graph.nodes[id] ?? { type: id }))
    .join(" › ");
}
