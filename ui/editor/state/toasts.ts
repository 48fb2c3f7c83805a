import { signal } from "@preact/signals";

export interface Toast {
  text: string;
  /** An alarm stays until it is dismissed. Anything else goes by itself, or when the next one comes. */
  alarm?: boolean;
  action?: { label: string; run(): void };
}

const LIFETIME_MS = 5000;

export const toasts = signal<Toast[]>([]);

export function tell(toast: Toast): void {
  toasts.value = [...toasts.peek().filter((other) => other.alarm && other.text !== toast.text), toast];
  if (!toast.alarm) setTimeout(() => dismiss(toast), LIFETIME_MS);
}

export function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

/** Withdraws the offers to undo, which a newer edit has made misleading. */
export function withdrawOffers(): void {
  toasts.value = toasts.peek().filter(({ action }) => !action);
}

/** Waits for something the user asked for, and raises an alarm if it fails. Answers whether it worked. */
export async function attempt(what: string, work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    tell({ text: `Could not ${what}: ${error instanceof Error ? error.message : error}`, alarm: true });
    return false;
  }
}
