// Where nodes use blackboard keys.
import type { Binding, GraphNode, Port } from "../wire.gen";

/** A use is "unknown" where nothing describes the direction of a port. */
export type Access = "read" | "write" | "both" | "unknown";

export interface Mention {
  /** As it is written, so a key of the root scope may start with "@". */
  key: string;
  access: Access;
  /** Where the key starts in the script or the literal that holds it. It is absent for a port bound to the key. */
  at?: number;
}

export interface KeyUse extends Mention {
  part: "ports" | "conditions";
  field: string;
}

export const KEYWORDS = new Set(["true", "false", "null", "SUCCESS", "FAILURE", "RUNNING", "SKIPPED"]);
const TOKEN = /'[^']*'?|"[^"]*"?|\d\w*(?:\.\d\w*)?|graft\.\w+|[@\p{L}_][\p{L}\d_]*|\.\.|[:=!<>+\-*/]=|\S/gu;
const ASSIGNMENTS: Record<string, Access> = {
  ":=": "write",
  "=": "write",
  "+=": "both",
  "-=": "both",
  "*=": "both",
  "/=": "both",
};

/** Finds the keys in a script. It goes by tokens alone, so that it also works on a script that is half written. */
export function keysInScript(script: string): Mention[] {
  const tokens = [...script.matchAll(TOKEN)];
  const textAt = (index: number) => tokens[index]?.[0] ?? "";
  const brackets: string[] = [];
  return tokens.flatMap(({ 0: key, index: at }, index) => {
    if ("([{".includes(key)) brackets.push(key);
    if (")]}".includes(key)) brackets.pop();
    const [before, after] = [textAt(index - 1), textAt(index + 1)];
    const isField = before === "." || (brackets.at(-1) === "{" && after === ":" && "{,".includes(before));
    if (!/^@?[\p{L}_]/u.test(key) || KEYWORDS.has(key) || isField || after === "(") return [];
    let next = index + 1;
    while (textAt(next) === "." || (textAt(next) === "[" && textAt(next + 2) === "]"))
      next += textAt(next) === "." ? 2 : 3;
    const assignment = Object.hasOwn(ASSIGNMENTS, textAt(next)) ? ASSIGNMENTS[textAt(next)] : undefined;
    return [{ key, at, access: assignment ? (next > index + 1 ? "both" : assignment) : "read" }];
  });
}

/** Says why a script could not use a name. */
export function whyNotName(name: string): string | undefined {
  if (KEYWORDS.has(name) || name === "graft") return `“${name}” has a meaning in scripts. Choose another name`;
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? undefined : "Use letters, digits and _, and start with a letter";
}

/** Returns a text with some of its mentions, which are in order, replaced. */
export function replaceMentions(text: string, mentions: Mention[], replace: (key: string) => string): string {
  return mentions.reduceRight(
    (result, { key, at = 0 }) => result.slice(0, at) + replace(key) + result.slice(at + key.length),
    text,
  );
}

/** Returns the key that a port is bound to, or that its literal names if the port takes the name of a key. */
export function keyNamedBy(name: string, { key, value }: Binding, port?: Port): Omit<Mention, "access"> | undefined {
  if (key) return { key: key === "=" ? name : key };
  const named = port?.type === "key" && typeof value === "string" && /[^{}\s]+/.exec(value);
  return named ? { key: named[0], at: named.index } : undefined;
}

/** Lists a node's uses of keys, given the description of each of its ports. */
export function keyUses(node: GraphNode, describe: (port: string) => Port | undefined): KeyUse[] {
  const inPorts = Object.entries(node.ports ?? {}).flatMap(([field, binding]): KeyUse[] => {
    const port = describe(field);
    const place = { part: "ports", field } as const;
    const access = port?.direction ? ({ in: "read", out: "write", inout: "both" } as const)[port.direction] : "unknown";
    const named = keyNamedBy(field, binding, port);
    if (named) return [{ ...place, access, ...named }];
    if (port?.type !== "script" || typeof binding.value !== "string") return [];
    return keysInScript(binding.value).map((mention) => ({ ...place, ...mention }));
  });
  const inConditions = Object.entries(node.conditions ?? {}).flatMap(([field, script]) =>
    keysInScript(script).map((mention): KeyUse => ({ part: "conditions", field, ...mention })),
  );
  return [...inPorts, ...inConditions];
}
