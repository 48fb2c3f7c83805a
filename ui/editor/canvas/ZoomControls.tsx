import { computed } from "@preact/signals";
import { CommandButton } from "../commands/CommandButton";
import { DOWNWARD } from "./geometry";
import { flow, zoom } from "./viewport";

const percent = computed(() => `${Number((zoom.value * 100).toPrecision(zoom.value < 1 ? 2 : 3))}%`);

export function ZoomControls() {
  return (
    <div class="zoom-controls floating">
      <CommandButton id="zoom-out" look="quiet square" />
      <CommandButton id="zoom-reset" look="quiet">
        {percent}
      </CommandButton>
      <CommandButton id="zoom-in" look="quiet square" />
      <CommandButton id="fit" look="quiet">
        Fit
      </CommandButton>
      <CommandButton id="direction" look="quiet square" pressed={flow.value === DOWNWARD} />
      <CommandButton id="find" look="quiet square" />
    </div>
  );
}
