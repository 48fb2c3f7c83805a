import { useRef } from "preact/hooks";
import { labelOf, named } from "../model/graph";
import { graph } from "../state/document";
import { scene, selected, selection } from "../state/view";
import { Floating } from "../widgets/Floating";
import { act } from "./act";
import { rename } from "./gestures/reshape";
import { anchorAt, cardOf, closePopup, popup, reveal } from "./popup";

const HEIGHT = 32;

/** Opens a field on the card of the node selected last. The name goes to all that are selected. */
export function renameOnCard(): void {
  const [ids, at] = [selection.value, selected.value as string];
  reveal();
  popup.value = <NameField ids={ids} at={at} />;
}

function NameField({ ids, at }: { ids: string[]; at: string }) {
  const node = useRef(graph.peek().nodes[at]).current;
  const typed = useRef<string | undefined>(undefined);
  const save = () => {
    const name = typed.current?.trim();
    typed.current = undefined;
    closePopup();
    if (name !== undefined) act(rename(scene.value, ids, name));
  };
  const press = (event: KeyboardEvent) => {
    if (event.isComposing || !["Enter", "Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") typed.current = undefined;
    save();
  };
  const anchor = () => {
    const card = cardOf(at);
    if (!card) return anchorAt(at);
    const top = card.top + (card.height - HEIGHT) / 2;
    return { left: card.left + card.width / 2 - 98, top, bottom: top };
  };
  return (
    <Floating class="name-field" anchor={anchor} onClose={save}>
      <input
        class="field"
        autocomplete="off"
        spellcheck={false}
        aria-label={`Name of ${named(graph.peek(), ids)}`}
        placeholder={node && labelOf({ ...node, name: "" })}
        defaultValue={node?.name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          typed.current = event.currentTarget.value;
        }}
        onKeyDown={press}
      />
    </Floating>
  );
}
