import type { Value } from "../model/value";
import type { Fault, Frame, LogLine, Progress, State } from "../wire.gen";
import { RECENT_BITS } from "./marks";

const LOG_LINES = 200;

/** The watched run, built up from frames. It is changed in place, and drawn at most once for each screen frame. */
export class Picture {
  state: State = "stopped";
  step = 0;
  time = 0;
  revision = 0;
  error: Fault | undefined;
  log: LogLine[] = [];
  /** The running nodes, by instance path, in tree order. */
  progress = new Map<string, Progress>();
  /** The blackboard, by scope and then key. */
  readonly scopes = new Map<string, Map<string, Value>>();
  /** Rises whenever the blackboard changes. */
  writes = 0;
  /** Rises whenever a mark to draw changes. */
  markings = 0;

  private paths: string[] = [];
  private indexes = new Map<string, number>();
  private marks = new Uint8Array();
  /** The results of frames that were overtaken before they could be drawn. */
  private undrawn = new Uint8Array();
  private drawn = new Uint8Array();

  markAt(path: string): number {
    return this.drawn[this.indexes.get(path) ?? -1] ?? 0;
  }

  receive(frame: Frame): void {
    ({ state: this.state, step: this.step, time: this.time, revision: this.revision, error: this.error } = frame);
    if (frame.snapshot) {
      this.scopes.clear();
      this.progress = new Map();
      this.log = [];
      this.writes++;
    }
    if (frame.paths || frame.snapshot) this.setPaths(frame.paths ?? []);
    const pairs = frame.marks ?? [];
    for (let at = 0, index = 0; at < pairs.length; at += 2) {
      index += pairs[at] as number;
      this.marks[index] = pairs[at + 1] as number;
      this.undrawn[index] = (this.undrawn[index] as number) | ((pairs[at + 1] as number) & RECENT_BITS);
    }
    if (frame.progress) this.progress = new Map(frame.progress.map((node) => [this.paths[node.node] ?? "", node]));
    for (const { scope = "", key, value } of frame.values ?? []) this.write(scope, key, value);
    if (frame.log) this.log = [...this.log, ...frame.log].slice(-LOG_LINES);
  }

  /** Makes the marks received so far the ones to draw. Answers whether one of them is to be shown only once. */
  flush(): boolean {
    let [fleeting, changed] = [false, false];
    for (let index = 0; index < this.marks.length; index++) {
      const mark = (this.marks[index] as number) | (this.undrawn[index] as number);
      changed ||= mark !== this.drawn[index];
      fleeting ||= mark !== this.marks[index];
      this.drawn[index] = mark;
    }
    if (changed) this.markings++;
    this.undrawn.fill(0);
    return fleeting;
  }

  private setPaths(paths: string[]): void {
    const drawn = Uint8Array.from(paths, (path) => this.markAt(path));
    this.paths = paths;
    this.indexes = new Map(paths.map((path, index) => [path, index]));
    this.marks = new Uint8Array(paths.length);
    this.undrawn = new Uint8Array(paths.length);
    this.drawn = drawn;
    this.markings++;
  }

  private write(scope: string, key: string, value: Value | undefined): void {
    const keys = this.scopes.get(scope) ?? new Map<string, Value>();
    this.scopes.set(scope, keys);
    if (value === undefined) keys.delete(key);
    else keys.set(key, value);
    this.writes++;
  }
}
