import { between } from "../model/between";
import { newId } from "../model/graph";
import type { Ack, Diff, Edit, Hello, Message, Refusal, Reject } from "../wire.gen";
import { Replica, type Step } from "./replica";
import { UndoStack } from "./undo";

/** An edit on its way to the server. It goes under the client that made it, whichever one sends it. */
export interface Parcel extends Pick<Step, "id" | "label" | "diff" | "base"> {
  client: string;
  author: string;
}

export interface SessionOwner {
  client: string;
  author(): string;
  /** An edit must be kept from here until it is answered. */
  keep(parcel: Parcel): void;
  answered(parcel: Parcel): void;
  /** The server refused an edit or, without one, some other message. */
  refused(reason: Refusal, parcel: Parcel | undefined): void;
}

/** One client's side of editing a graph, across any number of connections. Its edits throw DiffErrors. */
export class Session {
  readonly replica = new Replica();
  readonly undoStack = new UndoStack(this.replica);
  private readonly unanswered = new Map<string, Parcel>();
  private send: ((message: Message) => void) | undefined;

  constructor(private readonly owner: SessionOwner) {}

  /** Makes one edit, which is one undo step. Returns nothing if it changes nothing. */
  edit(diff: Diff, label: string): Step | undefined {
    const step = this.replica.edit(diff, label);
    if (step) this.undoStack.record(step);
    return this.post(step);
  }

  undo(): Step | undefined {
    return this.post(this.undoStack.undo());
  }

  redo(): Step | undefined {
    return this.post(this.undoStack.redo());
  }

  /** Takes on the edits that a client which is gone left unanswered. Returns how many were not yet known here. */
  adopt(parcels: Parcel[]): number {
    const fresh = parcels.filter(({ id }) => !this.unanswered.has(id));
    this.replica.adopt(fresh.map((parcel) => ({ ...parcel, inverse: {} })));
    for (const parcel of fresh) this.dispatch(parcel);
    return fresh.length;
  }

  /** Takes the graph from a new connection, and sends the unanswered edits over it. */
  greet(hello: Hello, send: (message: Message) => void): void {
    this.send = send;
    this.replica.reset(hello.graph, hello.revision);
    for (const parcel of this.unanswered.values()) this.dispatch(parcel);
  }

  /** Holds edits back until the next hello, so that none overtakes one that has to be sent again. */
  disconnect(): void {
    this.send = undefined;
  }

  hear(message: Ack | Reject | Edit): void {
    const parcel = this.unanswered.get(message.id ?? "");
    if (message.type === "ack") {
      this.replica.acknowledge(message.id, message.revision);
    } else if (message.type === "edit") {
      this.hearEdit(message, !parcel && message.client === this.owner.client);
    } else {
      const step = this.replica.reject(message.id);
      if (step) this.undoStack.forget(step);
      this.owner.refused(message.error, parcel);
    }
    if (!parcel) return;
    this.unanswered.delete(parcel.id);
    this.owner.answered(parcel);
  }

  // A revision that the server made at this client's request, such as a rollback, can be undone like any edit.
  private hearEdit(edit: Edit, wasRequested: boolean): void {
    const before = this.replica.graph;
    this.replica.receive(edit);
    if (!wasRequested) return;
    const inverse = between(this.replica.graph, before);
    this.undoStack.record({ id: newId(), label: edit.summary, diff: edit.diff, inverse, base: edit.revision });
  }

  private post(step: Step | undefined): Step | undefined {
    if (!step) return undefined;
    const { id, label, diff, base } = step;
    const parcel = { id, label, diff, base, client: this.owner.client, author: this.owner.author() };
    this.owner.keep(parcel);
    this.dispatch(parcel);
    return step;
  }

  private dispatch(parcel: Parcel): void {
    const { label: _, ...request } = parcel;
    this.unanswered.set(parcel.id, parcel);
    this.send?.({ type: "diff", ...request });
  }
}
