import { place } from "../model/edits";
import { loaded } from "../state/document";
import { perform, scene } from "../state/view";
import { TypeIcon } from "../widgets/TypeIcon";
import { drag } from "./drag";

const STARTERS = ["Sequence", "Fallback", "ReactiveSequence"];

export function EmptyTree() {
  if (!loaded.value) return <p class="canvas-message muted">Opening the graph…</p>;
  return (
    <div class="canvas-message" data-passive={drag.value !== undefined}>
      <h2>This tree is empty</h2>
      <p class="muted">Drag a node here from the palette, or start with one of these.</p>
      <div class="row">
        {STARTERS.map((type) => (
          <button
            key={type}
            type="button"
            class="button"
            aria-label={`Start with a ${type}`}
            onClick={() => perform(place(scene.value, { node: { type } }, { at: "root" }))}
          >
            <TypeIcon type={type} />
            {type}
          </button>
        ))}
      </div>
    </div>
  );
}
