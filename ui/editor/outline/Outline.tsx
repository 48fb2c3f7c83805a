import { useComputed, useSignal } from "@preact/signals";
import { ChevronDown, ChevronRight } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DifferenceMark, ProblemBadge } from "../canvas/Badges";
import { canFold, selectedBox, toggleFold } from "../canvas/folding";
import type { Box } from "../canvas/layout";
import { differenceOf, marks } from "../canvas/looks";
import { choose } from "../canvas/pointing";
import { layout } from "../canvas/viewport";
import { litBox } from "../find/lit";
import { labelOf } from "../model/graph";
import { toneOf } from "../run/marks";
import { loaded } from "../state/document";
import { seekKey, selectedKey, selectedKeys, shown, tree } from "../state/view";
import { Icon } from "../widgets/Icon";
import { StatusMark } from "../widgets/StatusMark";
import { TypeIcon } from "../widgets/TypeIcon";
import "./outline.css";

/** The height of a row, as in outline.css. Only the rows in view exist. */
const ROW = 26;
const SPARE_ROWS = 4;
/** How many steps of indentation there is room for. */
const MOST_INDENT = 9;

function Row({ box, index, indent, siblings }: { box: Box; index: number; indent: number; siblings: number }) {
  const { id, key } = box;
  const tone = useComputed(() => toneOf(marks()(key))).value;
  const isSelected = useComputed(() => selectedKeys.value.has(key)).value;
  const node = shown.value.nodes[id];
  if (!node) return null;
  const click = (event: MouseEvent) => {
    if ((event.target as Element).closest(".twisty") && canFold(box)) toggleFold(box);
    else if (event.shiftKey) choose(box, true);
    else seekKey(key);
  };
  return (
    // biome-ignore lint/a11y: the tree has the focus, names its active row and handles the keys.
    <div
      id={`row-${key}`}
      class="outline-row"
      role="treeitem"
      aria-label={labelOf(node)}
      aria-description={`${node.type}, ${differenceOf(box) ?? tone}`}
      aria-level={box.depth + 1}
      aria-posinset={box.seat + 1}
      aria-setsize={siblings}
      aria-expanded={canFold(box) ? !box.closed : undefined}
      aria-selected={isSelected}
      title={labelOf(node)}
      data-key={key}
      data-tone={tone}
      data-lit={litBox.value?.(box)}
      data-off={node.disabled || box.loose}
      style={{ top: `${index * ROW}px`, "--indent": indent }}
      onClick={click}
    >
      <span class="twisty">{canFold(box) && <Icon of={box.closed ? ChevronRight : ChevronDown} size={12} />}</span>
      <TypeIcon type={node.type} />
      <span class="clipped">{labelOf(node)}</span>
      <ProblemBadge box={box} />
      <StatusMark tone={tone} />
      <DifferenceMark of={differenceOf(box)} />
    </div>
  );
}

/** The keys of an ARIA tree. Any other key is a command, as on the canvas. */
function onKeyDown(event: KeyboardEvent, page: number): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { boxes } = layout.value;
  const box = selectedBox();
  const at = box ? boxes.indexOf(box) : -1;
  const go = (index: number) => seekKey((boxes[Math.max(0, Math.min(index, boxes.length - 1))] as Box).key);
  const act = {
    ArrowDown: () => go(at + 1),
    ArrowUp: () => go(at - 1),
    PageDown: () => go(at + page),
    PageUp: () => go(at - page),
    Home: () => go(0),
    End: () => go(boxes.length),
    ArrowRight: () => (box?.closed ? toggleFold(box) : box?.children.length !== 0 && go(at + 1)),
    ArrowLeft: () => (box?.children.length ? toggleFold(box) : box?.parent && seekKey(box.parent.key)),
  }[event.key];
  if (!act) return;
  event.preventDefault();
  act();
}

function Rows() {
  const frame = useRef<HTMLDivElement>(null);
  const sight = useSignal({ top: 0, height: 0 });
  const measure = () => {
    sight.value = { top: frame.current?.scrollTop ?? 0, height: frame.current?.clientHeight ?? 0 };
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const active = useComputed(() => layout.value.boxes.indexOf(selectedBox() as Box)).value;
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const least = (active + 1) * ROW - element.clientHeight;
    if (active >= 0) element.scrollTop = Math.max(least, Math.min(element.scrollTop, active * ROW));
    measure();
  }, [selectedKey.value]);

  const { boxes, levels } = layout.value;
  const page = Math.floor(sight.value.height / ROW);
  const first = Math.max(0, Math.floor(sight.value.top / ROW) - SPARE_ROWS);
  const rows = boxes.slice(first, first + page + 2 * SPARE_ROWS).map((box, at) => ({ box, index: first + at }));
  const depths = rows.map(({ box }) => box.depth);
  const outdent = Math.max(0, Math.min(Math.min(...depths), Math.max(...depths) - MOST_INDENT));
  if (active >= 0 && !rows.some(({ index }) => index === active))
    rows.push({ box: boxes[active] as Box, index: active });
  return (
    <div
      ref={frame}
      id="outline"
      class="outline"
      role="tree"
      aria-multiselectable
      aria-label={`Outline of ${tree.value}`}
      aria-activedescendant={active < 0 ? undefined : `row-${selectedKey.value}`}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={(event) => onKeyDown(event, page)}
    >
      <div style={{ height: `${boxes.length * ROW}px` }}>
        {rows.map(({ box, index }) => {
          const indent = Math.min(box.depth - outdent, MOST_INDENT + 3);
          const siblings = (box.parent?.children ?? levels[0])?.length ?? 1;
          return <Row key={box.key} box={box} index={index} indent={indent} siblings={siblings} />;
        })}
      </div>
    </div>
  );
}

/** The tree on show as a list. It shares its folds and its selection with the canvas. */
export function Outline() {
  const isEmpty = useComputed(() => layout.value.boxes.length === 0).value;
  if (!loaded.value) return <p class="hint">Loading…</p>;
  return isEmpty ? <p class="hint">This tree is empty. Press A to add its first node.</p> : <Rows />;
}
