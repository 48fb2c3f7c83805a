import { computed, untracked } from "@preact/signals";
import { keysSeenFrom, survey } from "../model/scopes";
import { brief, isContainer, type Value } from "../model/value";
import { boundValue } from "../run/readings";
import { live } from "../run/watch";
import { graph } from "../state/document";
import { scene, scope } from "../state/view";
import type { Suggestion } from "../widgets/suggestions";
import type { Binding } from "../wire.gen";

export const surveyed = computed(() => survey(scene.value));
const seen = computed(() => keysSeenFrom(surveyed.value, scene.value.tree));

/** Returns what a binding sees in the instance on show. */
export function valueNow(port: string, binding: Binding): Value | undefined {
  return scope.value === undefined ? undefined : boundValue(live(), graph.value, scope.value, port, binding);
}

/** Returns the keys of the tree on show and the fields of their values, with what each holds now. */
export function suggestKeys(): Suggestion[] {
  const suggestion = (label: string, value?: Value) => ({
    label,
    detail: value === undefined ? "" : brief(value).slice(0, 20),
  });
  return untracked(() => {
    const written =
      live()
        .scopes.get(scope.value ?? "")
        ?.keys() ?? [];
    const all = [...new Set([...seen.value, ...written])].flatMap((key) => {
      const value = valueNow(key, { key });
      const fields = isContainer(value) && !Array.isArray(value) ? Object.entries(value) : [];
      return [suggestion(key, value), ...fields.map(([name, part]) => suggestion(`${key}.${name}`, part))];
    });
    return [...new Map(all.reverse().map((each) => [each.label, each])).values()].reverse();
  });
}
