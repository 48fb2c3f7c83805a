// Sizes and shapes on the canvas. World units are pixels at 100%.

export const CARD = { width: 208, height: 46 };
/** The room between a node and its children, and between siblings. */
export const GAP = { levels: 48, siblings: 14 };

/** The way in which a tree grows: the axis that leads to children, the one along siblings, and a card's size on each. */
export interface Flow {
  deep: "x" | "y";
  wide: "x" | "y";
  length: number;
  breadth: number;
}

export const RIGHTWARD: Flow = { deep: "x", wide: "y", length: CARD.width, breadth: CARD.height };
export const DOWNWARD: Flow = { deep: "y", wide: "x", length: CARD.height, breadth: CARD.width };

/** Turns a rectangle of the world into one of a tree that grows to the right, or back. */
export function turned(flow: Flow, { x, y, width, height }: Rect): Rect {
  return flow.deep === "x" ? { x, y, width, height } : { x: y, y: x, width: height, height: width };
}

export function spanning(a: Point, b: Point = a): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function toScreen({ x, y, k }: Transform, rect: Rect): Rect {
  return { x: x + rect.x * k, y: y + rect.y * k, width: rect.width * k, height: rect.height * k };
}

/** Returns how far a point is from a rectangle, which is 0 inside it. */
export function distance(rect: Rect, point: Point): number {
  const { x, y } = moveToHold(rect, spanning(point));
  return Math.hypot(x, y);
}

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
