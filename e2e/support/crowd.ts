// Runs in a page: three clients that edit one graph at random, through the editor's own session and socket.
import { parentsOf } from "../../ui/editor/model/graph";
import { DiffError } from "../../ui/editor/model/validate";
import { toJson } from "../../ui/editor/model/value";
import { type Parcel, Session } from "../../ui/editor/sync/session";
import { Socket } from "../../ui/editor/sync/socket";
import type { Diff, Graph } from "../../ui/editor/wire.gen";
import { seeded } from "./random";

/** Each edit is signed with a name of its own, by which it can be found in the history. */
export interface Outcome {
  made: string[];
  reported: string[];
  unanswered: number;
  graphs: string[];
}

const below = seeded(7);
const made: string[] = [];
const reported: string[] = [];
const tabs: Tab[] = [];

function randomDiff(graph: Graph): Diff {
  const ids = Object.keys(graph.nodes).sort();
  const any = () => ids[below(ids.length)] as string;
  const [node, other, id] = [any(), any(), `r${made.length}`];
  const parent = parentsOf(graph).get(other);
  const add = { add_nodes: { [id]: { type: "Sequence" } }, place: [{ node: id, parent: node }] };
  const kinds: Diff[] = [
    add,
    ids.length > 12 ? { remove_nodes: [node] } : add,
    { place: [{ node, parent: other }] },
    { place: [parent ? { node, parent, before: other } : { node, parent: null }] },
    { set_nodes: { [node]: { name: id } } },
    { set_nodes: { [node]: { conditions: { skipIf: below(2) ? id : null } } } },
    { set_ports: [{ node, port: "speed", to: { value: below(100) } }] },
    { set_variables: { [`v${below(3)}`]: { initial: below(100) } } },
  ];
  return kinds[below(kinds.length)] as Diff;
}

class Tab {
  readonly outbox = new Map<string, Parcel>();
  readonly session: Session;
  isClosed = false;

  constructor(
    private readonly url: string,
    client = `tab${made.length}-${below(1e6)}`,
  ) {
    const session = new Session({
      client,
      author: () => `edit ${made.length}`,
      keep: (parcel) => {
        made.push(parcel.author);
        this.outbox.set(parcel.id, parcel);
      },
      answered: ({ id }) => this.outbox.delete(id),
      refused: ({ message }, parcel) => reported.push(parcel?.author ?? message),
    });
    const socket: Socket = new Socket({
      url: () => `${url}?client=${client}`,
      receive: (message) => {
        if (this.isClosed) return;
        if (message.type === "hello") session.greet(message, (outgoing) => socket.send(outgoing));
        else if (message.type === "ack" || message.type === "reject" || message.type === "edit") session.hear(message);
      },
      lost: async () => {
        session.disconnect();
        return !this.isClosed;
      },
    });
    this.session = session;
    socket.open();
  }

  act(): void {
    const dice = below(20);
    try {
      if (dice < 2) this.session.undo();
      else if (dice < 3) this.session.redo();
      else if (this.session.replica.revision > 0) this.session.edit(randomDiff(this.session.replica.graph), "");
    } catch (error) {
      if (!(error instanceof DiffError)) throw error;
    }
  }

  reloaded(): Tab {
    this.isClosed = true;
    const next = new Tab(this.url);
    for (const [id, parcel] of this.outbox) next.outbox.set(id, parcel);
    next.session.adopt([...this.outbox.values()]);
    return next;
  }
}

export async function edit(url: string, count: number): Promise<void> {
  tabs.push(new Tab(url), new Tab(url), new Tab(url));
  while (made.length < count) {
    const index = below(tabs.length);
    if (below(150) === 0) tabs[index] = (tabs[index] as Tab).reloaded();
    else tabs[index]?.act();
    if (below(2) === 0) await new Promise((resolve) => setTimeout(resolve, 4));
  }
}

export function outcome(): Outcome {
  const unanswered = tabs.reduce((sum, { outbox, session }) => sum + outbox.size + session.replica.pending.length, 0);
  return { made, reported, unanswered, graphs: tabs.map(({ session }) => toJson(session.replica.graph)) };
}
