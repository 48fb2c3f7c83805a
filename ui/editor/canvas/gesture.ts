// What dragging a node and drawing a lasso have in common.
import { grown, moveToHold, spanning } from "./geometry";
import { panBy, screenAt, size, transform } from "./viewport";

export interface Gesture {
  /** Called in every screen frame once the pointer has moved a little. */
  follow(event: PointerEvent): void;
  /** Called once, if follow was. There is no event if the gesture was called off. */
  end(release?: PointerEvent): void;
}

const SLACK = 5;
const SCROLL_MARGIN = 28;
const SCROLL_SHARE = 0.35;

/** Pans while the pointer rests near the canvas's border. */
function scroll(event: PointerEvent): void {
  const point = screenAt(event);
  if (!point) return;
  const { x, y } = moveToHold(grown({ x: 0, y: 0, ...size.value }, -SCROLL_MARGIN), spanning(point));
  const { scale } = transform.value;
  if (x || y) panBy({ x: (x * SCROLL_SHARE) / scale.x, y: (y * SCROLL_SHARE) / scale.y });
}

/** Follows a press of the main button until it is let go. Escape calls it off. A finger pans instead. */
export function track(press: PointerEvent, gesture: Gesture): void {
  if (press.button !== 0 || press.pointerType === "touch") return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let latest: PointerEvent | undefined;

  const follow = () => {
    if (!latest || listening.signal.aborted) return;
    scroll(latest);
    gesture.follow(latest);
    requestAnimationFrame(follow);
  };
  const end = (release?: PointerEvent) => {
    listening.abort();
    if (!latest) return;
    ignoreClick();
    gesture.end(release);
  };
  const move = (event: PointerEvent) => {
    const started = latest !== undefined;
    if (started || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK) latest = event;
    if (!started) follow();
  };
  const cancel = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    end();
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", () => end(), options);
  addEventListener("keydown", cancel, options);
}

/** Letting go of a drag where it began makes a click, which would add or select something. */
function ignoreClick(): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  // A click made with the keyboard has no count.
  addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
}
