// Sizes and shapes on the canvas. World units are pixels at 100%.

export const CARD = { width: 208, height: 46 };
export const GAP = { across: 48, down: 14 };

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** Maps the world to the screen: scale by k, then move by x and y. */
export interface Transform extends Point {
  k: number;
}

export function toWorld({ x, y, k }: Transform, point: Point): Point {
  return { x: (point.x - x) / k, y: (point.y - y) / k };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

/** Returns the transform that centres a part of the world in a frame, as large as fits but at most at a scale. */
export function fitted(part: Rect, frame: Rect, largest: number): Transform {
  const k = Math.min(largest, frame.width / part.width, frame.height / part.height);
  const [from, to] = [centreOf(part), centreOf(frame)];
  return { k, x: to.x - from.x * k, y: to.y - from.y * k };
}

/** Returns the shortest move of a frame that puts a rectangle inside it. */
export function moveToHold(frame: Rect, rect: Rect): Point {
  const along = (start: number, end: number) => (start < 0 ? start : Math.max(0, end));
  return {
    x: along(rect.x - frame.x, rect.x + rect.width - frame.x - frame.width),
    y: along(rect.y - frame.y, rect.y + rect.height - frame.y - frame.height),
  };
}
