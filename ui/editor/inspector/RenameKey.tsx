import { useSignal } from "@preact/signals";
import { treeOfScope } from "../blackboard/KeyName";
import type { Plan } from "../model/edits";
import { type KeyRename, renameKey } from "../model/rename";
import { copyInputs } from "../run/control";
import { perform, scene } from "../state/view";
import { FormDialog, openDialog } from "../widgets/Dialog";

/** Carries out a rename. If it is of a key, the inputs that runs have for the key go with it. */
export function performRename(plan: Plan | KeyRename): boolean {
  const changed = perform(plan, true);
  if (changed && "trees" in plan) copyInputs((scope) => plan.trees.has(treeOfScope(scope)), plan.from, plan.to);
  return changed;
}

function RenameKey({ tree, name }: { tree: string; name: string }) {
  const fault = useSignal("");
  const bare = name.replace(/^@/, "");
  const submit = async (field: (name: string) => string) => {
    if (field("name") === bare) return true;
    const plan = renameKey(scene.value, tree, name, field("name"));
    if ("refusal" in plan) fault.value = `${plan.refusal}.`;
    else if (performRename(plan)) return true;
    else fault.value = "Nothing was renamed. Only a key that the graph uses can be.";
    return false;
  };
  return (
    <FormDialog title={`Rename the key “${bare}”`} action="Rename" onSubmit={submit}>
      <p class="muted">
        Its uses in ports, scripts, variables and subtrees are renamed with it. Keys of the same name in other scopes
        are left alone. Start the run again afterwards: its blackboard keeps the old name.
      </p>
      <input
        class="field mono"
        name="name"
        aria-label="New name"
        aria-invalid={fault.value !== ""}
        defaultValue={bare}
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
        required
      />
      {fault.value && (
        <p class="field-fault" role="alert">
          {fault}
        </p>
      )}
    </FormDialog>
  );
}

/** Asks for a new name for a key, given as a tree writes it. */
export function askToRenameKey(tree: string, name: string): void {
  openDialog(() => <RenameKey tree={tree} name={name} />);
}
