import { batch, signal } from "@preact/signals";
import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { labelOf } from "../model/graph";
import { keysOf } from "../model/ports";
import { goTo, litKey, shown } from "../state/view";
import { Icon } from "../widgets/Icon";
import { TypeIcon } from "../widgets/TypeIcon";
import { hits, isFinding, light, query, stopFinding, VERBS } from "./lit";
import type { Hit } from "./search";
import "./find.css";

/** How many hits are listed at once. The list moves on with the current one. */
const PAGE = 50;

const visited = signal<string | undefined>(undefined);
const openings = signal(0);

export function startFinding(): void {
  batch(() => {
    litKey.value = undefined;
    query.value ??= "";
    openings.value++;
  });
}

function close(): void {
  stopFinding();
  document.querySelector<HTMLElement>(".surface")?.focus();
}

function visit(hit: Hit | undefined): void {
  visited.value = hit?.path;
  if (hit) goTo(hit.path);
}

function step(from: number, by: number): void {
  const all = hits.value;
  visit(all.at((Math.max(from, by < 0 ? 0 : -1) + by) % all.length));
}

function Field({ at }: { at: number }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [openings.value]);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: event.shiftKey ? -1 : 1 }[event.key];
    if (by) step(at, by);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  };
  return (
    <input
      ref={input}
      class="field"
      role="combobox"
      aria-label="Find"
      aria-expanded={hits.value.length > 0}
      aria-controls="hits"
      aria-activedescendant={at < 0 ? undefined : `hit-${at}`}
      placeholder="Name, type, port or script"
      autocomplete="off"
      spellcheck={false}
      value={query.value}
      onInput={(event) => {
        query.value = event.currentTarget.value;
        visited.value = undefined;
      }}
      onKeyDown={onKeyDown}
    />
  );
}

function Row({ hit, index, isCurrent }: { hit: Hit; index: number; isCurrent: boolean }) {
  const node = shown.value.nodes[hit.id];
  const row = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  if (!node) return null;
  return (
    <button
      ref={row}
      id={`hit-${index}`}
      type="button"
      class="item hit"
      role="option"
      aria-selected={isCurrent}
      onClick={() => visit(hit)}
    >
      <TypeIcon type={node.type} />
      <span class="clipped">
        {labelOf(node)}
        <small class="clipped">{hit.text}</small>
      </span>
      <span class="muted">
        {hit.access && <b>{VERBS[hit.access]}</b>}
        {Object.keys(shown.value.trees).length > 1 && <span class="clipped">{hit.tree}</span>}
      </span>
    </button>
  );
}

function Advice() {
  const text = query.value?.trim() ?? "";
  if (litKey.value !== undefined) return hits.value.length > 0 ? null : <p class="hint">No node uses this key.</p>;
  if (text === "") return <p class="hint">Searches all trees. Enter goes to the next match.</p>;
  if (hits.value.length === 0) return <p class="hint">Nothing matches in any tree. Try a shorter word.</p>;
  return keysOf(shown.value).has(text) ? (
    <button type="button" class="item link" onClick={() => light(text)}>
      Light what reads and writes {text}
    </button>
  ) : null;
}

/** The search field or the lit key, with the nodes that were found. */
export function Find() {
  if (!isFinding()) return null;
  const all = hits.value;
  const at = all.findIndex(({ path }) => path === visited.value);
  const first = Math.max(0, Math.floor(at / PAGE) * PAGE);
  return (
    <search class="find floating" aria-label="Find in all trees">
      <div class="row">
        {litKey.value === undefined ? <Field at={at} /> : <code class="clipped">{litKey.value}</code>}
        <span class="muted find-count" aria-live="polite">
          {at >= 0 && `${(at + 1).toLocaleString()} of `}
          {all.length > 0 && all.length.toLocaleString()}
          {all.length > 0 && at < 0 && (all.length === 1 ? " node" : " nodes")}
        </span>
        <button type="button" class="button quiet square" aria-label="Stop finding" onClick={close}>
          <Icon of={X} />
        </button>
      </div>
      <Advice />
      <div id="hits" role="listbox" aria-label="Found" hidden={all.length === 0}>
        {all.slice(first, first + PAGE).map((hit, index) => (
          <Row key={hit.path + hit.text} hit={hit} index={first + index} isCurrent={first + index === at} />
        ))}
      </div>
      {all.length > PAGE && (
        <button type="button" class="item link" onClick={() => visit(all[first + PAGE] ?? all[0])}>
          {first + PAGE < all.length ? "Go on to the next ones" : "Go back to the first ones"}
        </button>
      )}
    </search>
  );
}
