import { computed, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { runCommand } from "../commands/registry";
import { light, litBox } from "../find/lit";
import { labelOf, SUBTREE } from "../model/graph";
import { equal } from "../model/value";
import { flashOf, isCurrent, type Tone, toneOf } from "../run/marks";
import type { Difference } from "../state/comparison";
import { catalog } from "../state/document";
import { selectedKeys, selectWithin, shown } from "../state/view";
import { PeerMarks } from "../together/PeerMarks";
import { breakable } from "../widgets/breakable";
import { StatusMark } from "../widgets/StatusMark";
import { TypeIcon } from "../widgets/TypeIcon";
import type { GraphNode } from "../wire.gen";
import { Badges, DifferenceMark } from "./Badges";
import { detailOf, type Piece } from "./detail";
import { drag } from "./drag";
import { canFold } from "./folding";
import { Handles } from "./Handles";
import type { Box } from "./layout";
import { differenceOf, marks } from "./looks";
import { isFar } from "./viewport";
import "./card.css";

const isMoving = computed(() => Boolean(drag.value?.moving.length));

function Detail({ box, node }: { box: Box; node: GraphNode }) {
  const pieces = useMemo(() => {
    let last: Piece[] = [];
    return computed(() => {
      const next = detailOf(box, node);
      if (!equal(next, last)) last = next;
      return last;
    });
  }, [box, node]).value;
  const show = (key: string) => (event: MouseEvent) => {
    if (event.shiftKey) return;
    selectWithin(box.within, [box.id]);
    light(key);
  };
  return (
    <span class="card-detail">
      {pieces.map(({ text, key }) =>
        key ? (
          // biome-ignore lint/a11y: an option may hold nothing that takes the focus. Find does this by keyboard.
          <span class="card-key" title={`Light what reads and writes ${key}`} onClick={show(key)}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </span>
  );
}

/** What is on a card. It outlives its box, so it must not use the box's place or children. */
function Face({ box, node, tone, difference }: { box: Box; node: GraphNode; tone: Tone; difference?: Difference }) {
  return (
    <>
      {!isFar.value && <TypeIcon type={node.type} />}
      <span class="card-text">
        <span class="card-name">{breakable(labelOf(node))}</span>
        {!isFar.value && <Detail box={box} node={node} />}
      </span>
      <StatusMark tone={tone} />
      <DifferenceMark of={difference} />
      <Badges box={box} node={node} />
      <PeerMarks id={box.id} />
      <Handles box={box} node={node} />
    </>
  );
}

function open(event: MouseEvent, node: GraphNode): void {
  if (!(event.target as Element).closest(".card-handle")) runCommand(node.type === SUBTREE ? "enter" : "rename");
}

/** A node. It follows its own data, so panning renders only the cards that come into view. */
export function Card({ box }: { box: Box }) {
  const { id, key, x, y } = box;
  const node = useComputed(() => shown.value.nodes[id]).value;
  const mark = useComputed(() => marks()(key)).value;
  const isSelected = useComputed(() => selectedKeys.value.has(key)).value;
  const difference = differenceOf(box);
  // Every edit makes new boxes, but changes few faces.
  const face = useMemo(
    () => node && <Face box={box} node={node} tone={toneOf(mark)} difference={difference} />,
    [node, toneOf(mark), difference, box.closed, canFold(box)],
  );
  if (!node) return null;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active option.
    <div
      id={`card-${key}`}
      class="card"
      role="option"
      aria-label={labelOf(node)}
      aria-description={[node.type, difference ?? toneOf(mark), box.closed && "closed"].filter(Boolean).join(", ")}
      aria-selected={isSelected}
      title={node.note || labelOf(node)}
      style={{ translate: `${x}px ${y}px` }}
      data-id={id}
      data-key={key}
      data-type={node.type}
      data-kind={catalog.value[node.type]?.kind}
      data-tone={toneOf(mark)}
      data-current={isCurrent(mark)}
      data-flash={flashOf(mark)}
      data-difference={difference}
      data-lit={litBox.value?.(box)}
      data-closed={box.closed}
      data-loose={box.loose}
      data-disabled={node.disabled}
      data-dragged={isSelected && isMoving.value}
      onDblClick={(event) => open(event, node)}
    >
      {face}
    </div>
  );
}
