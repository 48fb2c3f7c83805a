// The dialogs that ask for the name of a tree.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { callersOf, named } from "../model/graph";
import { graph } from "../state/document";
import { tell } from "../state/toasts";
import { openTree, scene, selection, tree } from "../state/view";
import { FormDialog, openDialog } from "../widgets/Dialog";
import { act } from "./act";
import { type BranchKey, extract, extractable, keysOfBranches } from "./gestures/extract";
import { type Outcome, Refusal } from "./gestures/rework";
import { addTree, duplicateTree, freeTreeName, renameTree } from "./gestures/trees";

interface Props {
  title: string;
  action: string;
  initial: string;
  plan(name: string): Outcome;
  /** Whether to stay on the tree on show, and not go to the one that is named. */
  stays?: boolean;
  children: ComponentChildren;
}

function NameDialog({ title, action, initial, plan, stays, children }: Props) {
  const refusal = useSignal<string | undefined>(undefined);
  const submit = async (field: (name: string) => string) => {
    const outcome = plan(field("name"));
    refusal.value = "refusal" in outcome ? outcome.refusal : undefined;
    if (refusal.value || !act(outcome, true)) return false;
    if (!stays) openTree(field("name"));
    return true;
  };
  return (
    <FormDialog title={title} action={action} onSubmit={submit}>
      <input
        class="field"
        name="name"
        autocomplete="off"
        spellcheck={false}
        aria-label="Name of the tree"
        aria-invalid={refusal.value !== undefined}
        placeholder="Name, such as Recharge"
        defaultValue={initial}
        onFocus={(event) => event.currentTarget.select()}
      />
      {refusal.value && (
        <p role="alert" class="refusal">
          {refusal.value}.
        </p>
      )}
      {children}
    </FormDialog>
  );
}

function ask(props: Omit<Props, "children">, note: string): void {
  openDialog(() => (
    <NameDialog {...props}>
      <p class="muted">{note}</p>
    </NameDialog>
  ));
}

export function askNewTree(): void {
  const plan = (name: string) => addTree(scene.value, name);
  ask({ title: "New tree", action: "Create", initial: "", plan }, "Other trees can then use it from the palette.");
}

export function askRenameTree(): void {
  const old = tree.value;
  const { length } = callersOf(graph.value, old);
  const plan = (name: string) => renameTree(scene.value, old, name);
  const callers = length === 1 ? "The node that calls it follows." : `The ${length} nodes that call it follow.`;
  ask({ title: `Rename “${old}”`, action: "Rename", initial: old, plan }, length ? callers : "No node calls it.");
}

export function askDuplicateTree(): void {
  const old = tree.value;
  const plan = (name: string) => duplicateTree(scene.value, old, name);
  const initial = freeTreeName(scene.value, old);
  ask({ title: `Duplicate “${old}”`, action: "Duplicate", initial, plan }, "The copy calls the same subtrees.");
}

export function askExtract(): void {
  try {
    const tops = extractable(graph.value, selection.value);
    const keys = keysOfBranches(scene.value, tops);
    openDialog(() => <ExtractDialog tops={tops} keys={keys} />);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ text: `${error.message}.` });
  }
}

const USES = { in: "read", out: "written", inout: "read and written" };

function ExtractDialog({ tops, keys }: { tops: string[]; keys: BranchKey[] }) {
  const kept = useSignal(new Set(keys.flatMap(({ key, isOwn }) => (isOwn ? key : []))));
  const name = (tops.length === 1 && graph.peek().nodes[tops[0] as string]?.name) || "Subtree";
  const asOneWord = name.replace(/(?:^|[^\p{L}\d_]+)(.?)/gu, (_, first: string) => first.toUpperCase());
  const toggle = (key: string) => {
    const next = new Set(kept.value);
    if (!next.delete(key)) next.add(key);
    kept.value = next;
  };
  return (
    <NameDialog
      title={`Extract ${named(graph.peek(), tops)} as a subtree`}
      action="Extract"
      initial={freeTreeName(scene.peek(), asOneWord || "Subtree")}
      plan={(chosen) => extract(scene.value, tops, chosen, kept.value)}
      stays
    >
      <p class="muted">
        {keys.length === 0 ? "It uses no keys, so it needs no ports." : "The ticked keys become its ports."}
      </p>
      {keys.length > 0 && (
        <div class="extract-keys">
          {keys.map(({ key, direction, isOwn }) => (
            <label key={key} class="row">
              <input type="checkbox" checked={!kept.value.has(key)} disabled={!isOwn} onChange={() => toggle(key)} />
              <span class="mono clipped">{key}</span>
              <span class="muted">{isOwn ? "used only here" : USES[direction]}</span>
            </label>
          ))}
        </div>
      )}
    </NameDialog>
  );
}
