import { Property } from "../inspector/Property";
import { describeType, nodesOfType, renameType, setType } from "../model/definitions";
import { place, spotNear } from "../model/edits";
import { copyTypeOutcome } from "../run/control";
import { catalog, graph } from "../state/document";
import { goTo, perform, scene, selected } from "../state/view";
import { TextField } from "../widgets/TextField";
import { closeSheet, define } from "./state";
import { refusalOf } from "./Table";
import { TypeForm } from "./TypeForm";

function rename(from: string, to: string): void {
  if (from === to || !perform(renameType(scene.value, from, to), true)) return;
  copyTypeOutcome(from, to);
  define({ type: to });
}

export function TypeSheet({ name }: { name: string }) {
  const type = graph.value.types?.[name];
  const description = catalog.value[name];
  const uses = nodesOfType(graph.value, name);
  if (!type && uses.length === 0)
    return <p class="hint">This graph has no such type any more. Choose another in the Define tab.</p>;

  const add = () => perform(place(scene.value, { node: { type: name } }, spotNear(scene.value, selected.value)), true);
  const showNext = () => goTo(uses[(uses.indexOf(selected.value ?? "") + 1) % uses.length] as string);
  const remove = () => {
    const rest = uses.length > 0 ? ", keeping its nodes" : "";
    if (perform(setType(name, null, `Delete the type “${name}”${rest}`), true)) closeSheet();
  };
  return (
    <>
      <Property name="name">
        <TextField
          label="Type name"
          value={name}
          check={(to) => (to.trim() === name ? undefined : refusalOf(renameType(scene.value, name, to.trim())))}
          onCommit={(to) => rename(name, to.trim())}
        />
      </Property>
      {type && description && !["graph", "inferred"].includes(description.source) && !type.script && (
        <p class="problem-note">A built-in type has this name, and is what runs. A script here would replace it.</p>
      )}
      {type && <TypeForm name={name} type={type} />}
      {!type && description && (
        <p class="hint">
          Nothing describes this type, so its kind ({description.kind}) and its ports were inferred from its nodes.
          Describe it to give its ports directions, types and defaults, or to give it a script.
        </p>
      )}
      <footer class="row">
        {!type && description && (
          <button type="button" class="button primary" onClick={() => perform(describeType(name, description))}>
            Describe this type
          </button>
        )}
        <button type="button" class="button" onClick={add}>
          Add to the tree
        </button>
        {uses.length > 0 && (
          <button type="button" class="link" title="Go to the next one" onClick={showNext}>
            {uses.length === 1 ? "1 node uses it" : `${uses.length.toLocaleString()} nodes use it`}
          </button>
        )}
        {type && (
          <button type="button" class="button quiet danger" onClick={remove}>
            Delete the type
          </button>
        )}
      </footer>
    </>
  );
}
