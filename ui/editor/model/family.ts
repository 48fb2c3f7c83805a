import type { Graph } from "../wire.gen";
import { childrenOf, parentsOf } from "./graph";

interface Seat {
  id: string;
  previous: Seat;
  next: Seat;
}

/** Parentage while a diff is applied. Child lists are rings, so that a move costs the same in a list of any length. */
export class Family {
  private readonly parents: Map<string, string>;
  private readonly heads = new Map<string, Seat>();
  private readonly seats = new Map<string, Seat>();

  constructor(private readonly before: Graph) {
    this.parents = new Map(parentsOf(before));
  }

  parentOf(id: string): string | undefined {
    return this.parents.get(id);
  }

  children(parent: string): string[] {
    const head = this.open(parent);
    const children = [];
    for (let seat = head.next; seat !== head; seat = seat.next) children.push(seat.id);
    return children;
  }

  /** Returns the nodes whose children may have changed. */
  touched(): string[] {
    return [...this.heads.keys()];
  }

  detach(id: string): void {
    const parent = this.parents.get(id);
    if (parent === undefined) return;
    this.open(parent);
    const seat = this.seats.get(id) as Seat;
    seat.previous.next = seat.next;
    seat.next.previous = seat.previous;
    this.parents.delete(id);
  }

  /** Moves a node under a parent, before one of its other children or else last. */
  attach(id: string, parent: string, before?: string): void {
    this.detach(id);
    const head = this.open(parent);
    this.seat(id, before ? (this.seats.get(before) as Seat) : head);
    this.parents.set(id, parent);
  }

  private seat(id: string, next: Seat): void {
    const seat = { id, previous: next.previous, next };
    next.previous.next = seat;
    next.previous = seat;
    this.seats.set(id, seat);
  }

  private open(parent: string): Seat {
    let head = this.heads.get(parent);
    if (!head) {
      head = { id: parent } as Seat;
      head.previous = head;
      head.next = head;
      this.heads.set(parent, head);
      for (const child of childrenOf(this.before, parent)) this.seat(child, head);
    }
    return head;
  }
}
