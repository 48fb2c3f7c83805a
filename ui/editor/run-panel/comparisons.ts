import { computed } from "@preact/signals";
import { surveyed } from "../inspector/keys";

const EQUALITY = /([@\p{L}_][\p{L}\d_]*)\s*[=!]=\s*(-?\d+(?:\.\d+)?(?![\w.])|[A-Z][A-Z\d_]+\b)/gu;

/** The numbers and constants that scripts test each name for. The server's choices hold only text. */
export const comparisons = computed(() => {
  const byName = new Map<string, Set<string>>();
  for (const { node, uses } of surveyed.value.sites) {
    const inScripts = uses.filter(({ at }) => at !== undefined);
    const scripts = inScripts.map(({ part, field }) =>
      part === "ports" ? node.ports?.[field]?.value : node.conditions?.[field],
    );
    for (const [, name = "", other = ""] of [...new Set(scripts)].join(";").matchAll(EQUALITY)) {
      const key = name.replace(/^@/, "");
      byName.set(key, (byName.get(key) ?? new Set<string>()).add(other));
    }
  }
  return byName;
});
