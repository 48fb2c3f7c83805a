import { DiffError } from "./validate";

/**
 * The form of JSON data: the name of a primitive type or "any", a set of strings, a list of one shape, a record
 * {"*": shape}, or an object whose optional fields end in "?". Null passes for anything, as it does in Go.
 */
type Shape = string | Set<string> | Shape[] | { [field: string]: Shape };

/** Throws a DiffError unless data has a shape, so that the editor never shows a diff that the server cannot read. */
export function checkShape(data: unknown, shape: Shape, where: string): void {
  if (data === null || data === undefined || shape === "any") return;
  if (!isOfSort(data, shape)) throw new DiffError(`${where} has the wrong form`);
  if (typeof shape === "string" || shape instanceof Set) return;
  for (const [name, part] of Object.entries(data)) {
    const form = Array.isArray(shape) ? shape[0] : (shape["*"] ?? shape[`${name}?`] ?? own(shape, name));
    if (!form) throw new DiffError(`${where} has no field "${name}"`);
    checkShape(part, form, `${where}.${name}`);
  }
  if (Array.isArray(shape)) return;
  const missing = Object.keys(shape).find((field) => !/[?*]$/.test(field) && !Object.hasOwn(data, field));
  if (missing) throw new DiffError(`${where} needs "${missing}"`);
}

function own(fields: Record<string, Shape>, name: string): Shape | undefined {
  return Object.hasOwn(fields, name) ? fields[name] : undefined;
}

function isOfSort(data: unknown, shape: Shape): boolean {
  if (typeof shape === "string") return typeof data === shape;
  if (shape instanceof Set) return data === "" || shape.has(data as string);
  return typeof data === "object" && Array.isArray(data) === Array.isArray(shape);
}
