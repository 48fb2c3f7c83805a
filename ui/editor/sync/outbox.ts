import { parseJson, toJson } from "../model/value";
import type { Parcel } from "./session";

interface Entry {
  order: number;
  parcel: Parcel;
}

/**
 * Keeps a tab's unanswered edits in the browser's storage, and finds those of tabs that are gone.
 *
 * Each tab holds a lock named after its client for as long as it lives, and whoever gets that lock next sends what the
 * tab left. The server knows an edit by its id, so one that had arrived after all is not made twice.
 */
export class Outbox {
  private readonly prefix: string;
  private readonly unkept = new Set<string>();
  private readonly awaited = new Set<string>();
  private readonly inherited = new Set<string>();
  private count = 0;

  constructor(
    graphId: string,
    private readonly client: string,
  ) {
    this.prefix = `graft/outbox/${graphId}/`;
  }

  /** Whether closing the tab now would lose nothing. */
  get holdsAll(): boolean {
    return this.unkept.size === 0;
  }

  keep(parcel: Parcel): void {
    try {
      localStorage.setItem(this.keyOf(parcel), toJson({ order: this.count++, parcel } satisfies Entry));
    } catch {
      this.unkept.add(parcel.id); // The storage is full, or turned off.
    }
  }

  drop(parcel: Parcel): void {
    if (!this.unkept.delete(parcel.id)) localStorage.removeItem(this.keyOf(parcel));
  }

  /** Hands over what other tabs leave behind, now and from now on. It may hand over one edit twice. */
  inherit(adopt: (parcels: Parcel[]) => void): void {
    const consider = (key: string | null) => {
      const owner = key?.startsWith(this.prefix) && key.slice(this.prefix.length).split("/")[0];
      if (!owner) return;
      // Another tab's last write can arrive after its lock.
      if (this.inherited.has(owner)) adopt(this.leftBy(owner));
      if (this.awaited.has(owner)) return;
      this.hold(owner, () => {
        this.inherited.add(owner);
        adopt(this.leftBy(owner));
      });
    };
    this.hold(this.client, () => {});
    addEventListener("storage", ({ key, newValue }) => newValue && consider(key));
    for (const key of storedKeys()) consider(key);
  }

  private hold(client: string, granted: () => void): void {
    this.awaited.add(client);
    const forever = () => {
      granted();
      return new Promise<never>(() => {});
    };
    // Where storage is turned off, locks are refused too, and there is nothing to inherit.
    navigator.locks.request(this.prefix + client, forever).catch(() => {});
  }

  private leftBy(client: string): Parcel[] {
    return storedKeys()
      .filter((key) => key.startsWith(`${this.prefix}${client}/`))
      .flatMap((key) => parseJson<Entry | null>(localStorage.getItem(key) ?? "null") ?? [])
      .sort((a, b) => a.order - b.order)
      .map(({ parcel }) => parcel);
  }

  private keyOf({ client, id }: Parcel): string {
    return `${this.prefix}${client}/${id}`;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
