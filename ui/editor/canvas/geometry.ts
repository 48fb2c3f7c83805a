// Sizes and shapes on the canvas. World units are pixels at 100%.

export const CARD = { width: 208, height: 46 };
/** The room between a node and its children, and between siblings. */
export const GAP = { levels: 48, siblings: 14 };

/** How a tree grows: the axis that leads to children, the one along siblings, and a card's size on each. */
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

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** Maps the world to the screen: scale each axis, then move by x and y. */
export interface Transform extends Point {
  scale: Point;
}

export function toWorld({ x, y, scale }: Transform, rect: Rect): Rect {
  const [width, height] = [rect.width / scale.x, rect.height / scale.y];
  return { x: (rect.x - x) / scale.x, y: (rect.y - y) / scale.y, width, height };
}

export function toScreen({ x, y, scale }: Transform, rect: Rect): Rect {
  return {
    x: x + rect.x * scale.x,
    y: y + rect.y * scale.y,
    width: rect.width * scale.x,
    height: rect.height * scale.y,
  };
}

/** Returns the transform with a scale that shows a point of the world at a point of the screen. */
export function pinning(from: Point, to: Point, scale: Point): Transform {
  return { scale, x: to.x - from.x * scale.x, y: to.y - from.y * scale.y };
}

/** Returns how far a point is from a rectangle, which is 0 inside it. */
export function distance(rect: Rect, point: Point): number {
  const { x, y } = moveToHold(rect, spanning(point));
  return Math.hypot(x, y);
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grown({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

/** Returns the shortest move of a frame that puts a rectangle inside it. */
export function moveToHold(frame: Rect, rect: Rect): Point {
  const along = (start: number, end: number) => (start < 0 ? start : Math.max(0, end));
  return {
    x: along(rect.x - frame.x, rect.x + rect.width - frame.x - frame.width),
    y: along(rect.y - frame.y, rect.y + rect.height - frame.y - frame.height),
  };
}
