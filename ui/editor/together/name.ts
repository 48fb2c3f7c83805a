// Nobody signs in, so each person goes by a name that this browser keeps.
import { computed, signal } from "@preact/signals";

const KEY = "graft/name";

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export const author = signal(remembered() ?? "");
export const isGuest = computed(() => /^Guest \d+$/.test(author.value));

export function setAuthor(name: string): void {
  author.value = name;
  try {
    localStorage.setItem(KEY, name);
  } catch {
    // The name then lasts as long as the tab.
  }
}

if (!author.value) setAuthor(`Guest ${10 + Math.floor(Math.random() * 90)}`);
addEventListener("storage", ({ key, newValue }) => {
  if (key === KEY && newValue) author.value = newValue;
});
