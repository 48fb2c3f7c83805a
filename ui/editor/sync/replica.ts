import { apply } from "../model/apply";
import { between, isEmpty } from "../model/between";
import { emptyGraph, newId } from "../model/graph";
import { DiffError } from "../model/validate";
import type { Diff, Edit, Graph } from "../wire.gen";

/** An edit made here. */
export interface Step {
  readonly id: string;
  readonly label: string;
  readonly diff: Diff;
  readonly inverse: Diff;
  readonly base: number;
  /** The revision that it became, once the server has said. */
  revision?: number;
}

/**
 * A copy of a stored graph: the server's newest revision, and the edits made here that it has yet to answer.
 *
 * A pending step leaves only through the server's answer, so none is ever dropped without its author being told.
 */
export class Replica {
  /** The confirmed graph with the pending steps that still apply to it. */
  graph = emptyGraph;
  revision = 0;
  pending: Step[] = [];
  private confirmed = emptyGraph;
  /** The graph that each pending step led to, for as long as nothing has come between. */
  private results = new Map<Step, Graph>();

  /** Applies an edit at once, and returns the step to send, or nothing if it changes nothing. Throws a DiffError. */
  edit(diff: Diff, label: string, base = this.revision): Step | undefined {
    const after = apply(this.graph, diff);
    const inverse = between(after, this.graph);
    if (isEmpty(inverse)) return undefined;
    const step = { id: newId(), label, diff, inverse, base };
    this.pending.push(step);
    this.results.set(step, after);
    this.graph = after;
    return step;
  }

  /** Adds steps that were made elsewhere to the pending ones. */
  adopt(steps: Step[]): void {
    this.pending = [...this.pending, ...steps];
    this.replay();
  }

  /** Starts again from a whole graph. The pending steps must be sent again. */
  reset(graph: Graph, revision: number): void {
    this.confirmed = graph;
    this.revision = revision;
    this.replay();
  }

  acknowledge(id: string, revision: number): void {
    const wasFirst = this.pending[0]?.id === id;
    const step = this.take(id);
    if (!step) return;
    step.revision = revision;
    const result = this.results.get(step);
    this.results.delete(step);
    if (revision <= this.revision) {
      this.replay();
    } else if (wasFirst && result) {
      this.confirmed = result;
      this.revision = revision;
    } else {
      this.reset(apply(this.confirmed, step.diff), revision);
    }
  }

  /** Drops a step that the server refused, and returns it. */
  reject(id: string): Step | undefined {
    const step = this.take(id);
    if (step) this.replay();
    return step;
  }

  /** Takes a revision from elsewhere. It can be a step of our own, sent on a connection that has since dropped. */
  receive({ id, revision, diff }: Omit<Edit, "summary">): void {
    const own = this.take(id);
    if (own) own.revision = revision;
    this.reset(apply(this.confirmed, diff), revision);
  }

  private take(id: string | undefined): Step | undefined {
    const step = this.pending.find((candidate) => candidate.id === id);
    this.pending = this.pending.filter((other) => other !== step);
    return step;
  }

  private replay(): void {
    this.graph = this.confirmed;
    this.results.clear();
    for (const step of this.pending) {
      try {
        this.graph = apply(this.graph, step.diff);
        this.results.set(step, this.graph);
      } catch (error) {
        if (!(error instanceof DiffError)) throw error;
      }
    }
  }
}
