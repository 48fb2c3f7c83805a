import type { Replica, Step } from "./replica";

/** The edits made here that can be taken back, and the undos that can. Other people's edits never enter it. */
export class UndoStack {
  done: Step[] = [];
  undone: Step[] = [];

  constructor(private readonly replica: Replica) {}

  record(step: Step): void {
    this.done.push(step);
    this.undone = [];
  }

  /** Drops a step that never took effect. */
  forget(step: Step): void {
    this.done = this.done.filter((other) => other !== step);
    this.undone = this.undone.filter((other) => other !== step);
  }

  /** Returns the step to send. Throws a DiffError, and forgets the edit, if others have made that impossible. */
  undo(): Step | undefined {
    return this.invert(this.done, this.undone);
  }

  redo(): Step | undefined {
    return this.invert(this.undone, this.done);
  }

  // With the undone revision as its base, the server refuses an undo that would overwrite someone's later work.
  private invert(from: Step[], to: Step[]): Step | undefined {
    const last = from.pop();
    const step = last && this.replica.edit(last.inverse, last.label, last.revision ?? last.base);
    if (step) to.push(step);
    return step;
  }
}
