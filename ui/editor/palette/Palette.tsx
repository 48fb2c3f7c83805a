import { computed, signal } from "@preact/signals";
import { beginDrag } from "../canvas/drag";
import { DialectNote, LackMark } from "../files/Dialect";
import { place, spotNear } from "../model/edits";
import { catalog, graph, loaded } from "../state/document";
import { perform, scene, selected, tree } from "../state/view";
import { breakable } from "../widgets/breakable";
import { CappedList } from "../widgets/CappedList";
import { SearchField } from "../widgets/SearchField";
import { TypeIcon } from "../widgets/TypeIcon";
import { allEntries, type Entry, GROUP_ORDER, isCommon } from "./entries";
import { search } from "./search";
import "./palette.css";

const query = signal("");
const showsAll = signal(false);
const entries = computed(() => allEntries(graph.value, catalog.value, tree.value));
const found = computed(() => search(scene.value, entries.value, query.value));

function add(entry: Entry | undefined): void {
  if (!entry || !perform(place(scene.value, entry.subject, spotNear(scene.value, selected.value)))) return;
  query.value = "";
  (document.activeElement as HTMLElement).blur();
}

function toggleAll(): void {
  showsAll.value = !showsAll.value;
}

function Entries({ list, first }: { list: Entry[]; first?: Entry }) {
  return (
    <CappedList items={list}>
      {(entry) => (
        <li key={`${entry.group}/${entry.title}`}>
          <button
            type="button"
            class="item palette-entry"
            title={entry.help ? `${entry.title}: ${entry.help}` : entry.title}
            aria-current={entry === first}
            onPointerDown={(event) => beginDrag(event, entry.subject)}
            onClick={() => add(entry)}
          >
            <TypeIcon type={entry.subject.node.type} kind={entry.kind} />
            <span class="long-name">{breakable(entry.title)}</span>
            <LackMark type={entry.subject.node.type} />
          </button>
        </li>
      )}
    </CappedList>
  );
}

function Groups() {
  const shown = entries.value.filter((entry) => showsAll.value || isCommon(entry));
  return (
    <>
      {GROUP_ORDER.map((group) => {
        const list = shown.filter((entry) => entry.group === group);
        return list.length === 0 ? null : (
          <section key={group}>
            <h2 class="heading">{group}</h2>
            <Entries list={list} />
          </section>
        );
      })}
      <p class="hint">
        <button type="button" class="link" onClick={toggleAll}>
          {showsAll.value ? "Show only the common nodes" : `Show all ${entries.value.length} nodes`}
        </button>
      </p>
      <p class="hint">For an action or condition of your own, type its name above, or press A on the canvas.</p>
    </>
  );
}

export function Palette() {
  if (!loaded.value) return <p class="hint">Loading…</p>;
  const searching = query.value.trim() !== "";
  return (
    <>
      <SearchField label="Search nodes" query={query} onEnter={() => searching && add(found.value[0])} />
      <DialectNote />
      {searching ? <Entries list={found.value} first={found.value[0]} /> : <Groups />}
      {searching && found.value.length === 0 && (
        <p class="hint">Nothing matches. To make a type, give it a name without spaces, such as OpenDoor.</p>
      )}
    </>
  );
}
