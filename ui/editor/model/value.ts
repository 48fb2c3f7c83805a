// JSON as the server means it: integers keep all their digits, and 2.0 is not 2.
//
// Parsed objects have no prototype, so that any name, "constructor" included, is an ordinary key.

/** A number that a JavaScript number would not write back the same way. */
export class Digits {
  constructor(readonly text: string) {}
}

export type Value = null | boolean | number | string | Digits | Value[] | { [name: string]: Value };

// While text passes through the native parser and writer, Digits travel as strings that begin with this.
const tag = `digits${Math.random().toString(36).slice(2)}:`;
const stringOrLongNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+[.eE][\d.eE+-]*|-?\d{16,}/g;
const validNumber = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const taggedString = new RegExp(`"${tag}([^"]*)"`, "g");

export function parseJson<T = Value>(text: string): T {
  const tagged = text.replace(stringOrLongNumber, (token) =>
    validNumber.test(token) && String(Number(token)) !== token ? `"${tag}${token}"` : token,
  );
  return revive(JSON.parse(tagged)) as T;
}

function revive(parsed: unknown): unknown {
  if (typeof parsed === "string") return parsed.startsWith(tag) ? new Digits(parsed.slice(tag.length)) : parsed;
  if (typeof parsed !== "object" || parsed === null) return parsed;
  if (Array.isArray(parsed)) return parsed.map(revive);
  const fields = dictionary();
  for (const [name, field] of Object.entries(parsed)) fields[name] = revive(field);
  return fields;
}

export function toJson(data: unknown, indent?: number): string {
  return JSON.stringify(data, (_, part) => (part instanceof Digits ? tag + part.text : part), indent).replace(
    taggedString,
    "$1",
  );
}

/** Returns a copy of a record, or an empty one, that inherits no keys. */
export function dictionary<T>(from?: Record<string, T>): Record<string, T> {
  return Object.assign(Object.create(null), from);
}

/** Returns a copy of a record with one entry set or, if there is none to set, removed. */
export function withEntry<T>(record: Record<string, T> | undefined, name: string, entry: T | undefined) {
  const copy = dictionary(record);
  if (entry === undefined) delete copy[name];
  else copy[name] = entry;
  return copy;
}

export function isContainer(value: unknown): value is Value[] | Record<string, Value> {
  return typeof value === "object" && value !== null && !(value instanceof Digits);
}

/** Compares any two pieces of JSON data. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Digits && b instanceof Digits) return a.text === b.text;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([name, part]) => Object.hasOwn(b, name) && equal(part, Reflect.get(b, name)))
  );
}

/** Reads what a person typed: JSON if it is that, and otherwise text. */
export function fromTyped(text: string): Value {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** Returns a number as near as JavaScript can hold it, and nothing for any other value. */
export function numberOf(value: Value | undefined): number | undefined {
  if (value instanceof Digits) return Number(value.text);
  return typeof value === "number" ? value : undefined;
}

/** Says why the server could not hold a value. */
export function whyUnfit(value: Value): string | undefined {
  if (isContainer(value)) return Object.values(value).map(whyUnfit).find(Boolean);
  const number = numberOf(value);
  if (number === undefined) return undefined;
  if (!Number.isFinite(number)) return "That number is too large. The largest is about 1.8e308.";
  const text = toJson(value);
  const overflows = /^-?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) !== BigInt(text);
  return overflows ? "That whole number does not fit in 64 bits. Add .0 to make it a real, or quote it." : undefined;
}

/** Returns the text that fromTyped reads as the value. Strings are quoted only where they must be. */
export function toTyped(value: Value): string {
  const bare = typeof value === "string" && value !== "" && !value.includes("\n") && fromTyped(value) === value;
  return bare ? value : toJson(value);
}

/** Returns a short form for a glance, with long fractions rounded. */
export function brief(value: Value): string {
  const number = numberOf(value);
  if (number !== undefined && !Number.isInteger(number) && String(number).length > 8) {
    return String(Number(Math.abs(number) < 1 ? number.toPrecision(4) : number.toFixed(3)));
  }
  return toTyped(value).slice(0, 200);
}

/** Returns the part of a value that a path such as "pose.x" or "points[0]" selects. */
export function partAt(value: Value | undefined, path = ""): Value | undefined {
  const steps = path.split(/[.[\]]+/).filter(Boolean);
  return steps.reduce((whole, step) => (isContainer(whole) ? Reflect.get(whole, step) : undefined), value);
}
