import { expect, test } from "@playwright/test";
import { apply } from "../model/apply";
import { emptyGraph } from "../model/graph";
import { DiffError } from "../model/validate";
import type { Diff, Graph } from "../wire.gen";
import { Replica, type Step } from "./replica";
import { UndoStack } from "./undo";

const start = apply(emptyGraph, { add_nodes: { a: { type: "A" }, b: { type: "B" } } });
const rename = (id: string, name: string): Diff => ({ set_nodes: { [id]: { name } } });

function opened(): Replica {
  const replica = new Replica();
  replica.reset(start, 1);
  return replica;
}

test("a pending edit is replayed over another's", () => {
  const replica = opened();
  replica.edit(rename("a", "mine"), "");
  replica.receive({ type: "edit", revision: 2, diff: rename("b", "theirs") });
  expect(replica.graph.nodes).toMatchObject({ a: { name: "mine" }, b: { name: "theirs" } });
});

test("an edit that no longer applies waits for the server's refusal", () => {
  const replica = opened();
  const step = replica.edit(rename("a", "mine"), "") as Step;
  replica.receive({ type: "edit", revision: 2, diff: { remove_nodes: ["a"] } });
  expect(replica.graph.nodes.a).toBeUndefined();
  expect(replica.reject(step.id)).toBe(step);
});

test("an edit that changes nothing is not sent", () => {
  expect(opened().edit({ set_nodes: { a: { name: null } } }, "")).toBeUndefined();
});

test("an undo's base is the revision that it undoes", () => {
  const replica = opened();
  const stack = new UndoStack(replica);
  const step = replica.edit(rename("a", "mine"), "") as Step;
  stack.record(step);
  replica.acknowledge(step.id, 2);
  replica.receive({ type: "edit", revision: 3, diff: rename("b", "theirs") });
  expect(stack.undo()).toMatchObject({ base: 2, diff: { set_nodes: { a: { name: null } } } });
});

function randomDiff(graph: Graph, below: (limit: number) => number): Diff {
  const ids = Object.keys(graph.nodes);
  const any = () => ids[below(ids.length)] ?? "";
  const id = `n${below(1e6)}`;
  const add = { add_nodes: { [id]: { type: "Sequence" } } };
  return [add, add, { remove_nodes: [any()] }, { place: [{ node: any(), parent: any() }] }, rename(any(), id)][
    below(5)
  ] as Diff;
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiffError) return undefined;
    throw error;
  }
}

test("three replicas with delays and lost answers end with the server's graph", () => {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const server = { graph: start, revision: 1, answers: new Map<string, number>() };
  const clients = [0, 1, 2].map(() => ({ replica: opened(), out: [] as Step[], inbox: [] as (() => void)[] }));
  type Client = (typeof clients)[number];

  const serve = (client: Client) => {
    const step = client.out.shift();
    if (!step) return;
    const { id, diff } = step;
    const next = server.answers.has(id) ? undefined : unlessRefused(() => apply(server.graph, diff));
    if (next) {
      server.graph = next;
      const edit = { type: "edit", id, diff, revision: ++server.revision } as const;
      server.answers.set(id, edit.revision);
      for (const other of clients) if (other !== client) other.inbox.push(() => other.replica.receive(edit));
    }
    const revision = server.answers.get(id);
    client.inbox.push(() => (revision ? client.replica.acknowledge(id, revision) : client.replica.reject(id)));
  };

  for (let turn = 0; turn < 4000; turn++) {
    const client = clients[below(3)] as Client;
    const { replica } = client;
    const dice = below(100);
    const step = dice < 20 && unlessRefused(() => replica.edit(randomDiff(replica.graph, below), ""));
    if (step) client.out.push(step);
    else if (dice < 45) serve(client);
    else if (dice < 98) client.inbox.shift()?.();
    else {
      replica.reset(server.graph, server.revision);
      Object.assign(client, { inbox: [], out: [...replica.pending] });
    }
  }
  for (const client of clients) while (client.out.length > 0) serve(client);
  for (const { replica, inbox } of clients) {
    for (const deliver of inbox) deliver();
    expect(replica.pending).toEqual([]);
    expect(replica.graph).toEqual(server.graph);
  }
  expect(server.revision).toBeGreaterThan(300);
});
