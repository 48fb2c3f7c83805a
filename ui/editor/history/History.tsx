import { signal } from "@preact/signals";
import { Bookmark, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CommandButton } from "../commands/CommandButton";
import { lastRun, runCommand } from "../commands/registry";
import { online, revision } from "../state/document";
import { attempt } from "../state/toasts";
import { Avatar } from "../together/Avatar";
import { author, isGuest } from "../together/name";
import { Icon } from "../widgets/Icon";
import { Tabs } from "../widgets/Tabs";
import type { Revision } from "../wire.gen";
import { Changes } from "./Changes";
import { byDay, type Day, dayOf, makerOf, timeOfDay } from "./days";
import { isOpen, loadOlder, look, revisions, span, toggleHistory, versions } from "./state";
import "./history.css";

const tab = signal("Edits");

// These commands go to the panels that the history stands in place of, so it makes way.
lastRun.subscribe((run) => {
  if (run && /^(inspect$|problems$|show-)/.test(run.id) && isOpen.peek()) toggleHistory();
});

/** Shows what one revision changed or, with Shift, compares it with the one on show. */
function choose(number: number, { shiftKey }: MouseEvent): void {
  const other = span.value?.to;
  if (shiftKey && other && other !== number) look({ from: Math.min(other, number), to: Math.max(other, number) });
  else look({ from: Math.max(1, number - 1), to: number });
}

function Edit({ edit }: { edit: Revision }) {
  const number = edit.revision;
  const { from = Number.POSITIVE_INFINITY, to } = span.value ?? { to: 0 };
  const maker = makerOf(edit);
  return (
    <li>
      <button
        type="button"
        class="item history-row"
        aria-current={number === to || (from < number && number < to)}
        onClick={(event) => choose(number, event)}
      >
        {edit.author ? <Avatar name={edit.author} /> : <span class="avatar nobody" />}
        <span>
          {edit.summary}
          <small>{[maker, timeOfDay(edit.time), `revision ${number}`].filter(Boolean).join(" · ")}</small>
          {versions.value
            .filter((version) => version.revision === number)
            .map(({ name, note }) => (
              <span key={name} class="pill version-tag" title={note}>
                <Icon of={Bookmark} size={11} /> {name}
              </span>
            ))}
        </span>
      </button>
    </li>
  );
}

/** Compares the start of a day with its end. The start may lie beyond what is loaded. */
async function review(title: string): Promise<void> {
  const isCutShort = (oldest: Revision | undefined) => oldest && oldest.revision > 1 && dayOf(oldest.time) === title;
  while (isCutShort(revisions.value.at(-1))) await loadOlder();
  const numbers = revisions.value.filter(({ time }) => dayOf(time) === title).map((edit) => edit.revision);
  look({ from: Math.max(1, (numbers.at(-1) ?? 1) - 1), to: numbers[0] ?? 1 });
}

function EditsOfDay({ day: { title, revisions: edits } }: { day: Day }) {
  return (
    <section>
      <header class="row history-day">
        <h3 class="heading">{title}</h3>
        {edits.length > 1 && (
          <button
            type="button"
            class="link"
            aria-label={`Show all changes of ${title}`}
            onClick={() => attempt("load the history", review(title))}
          >
            Show all changes
          </button>
        )}
      </header>
      <ul class="list" aria-label={title}>
        {edits.map((edit) => (
          <Edit key={edit.revision} edit={edit} />
        ))}
      </ul>
    </section>
  );
}

function Edits() {
  const oldest = revisions.value.at(-1)?.revision;
  return (
    <>
      {!oldest && online() && <p class="hint">Loading…</p>}
      {byDay(revisions.value).map((day) => (
        <EditsOfDay key={day.revisions.at(-1)?.revision} day={day} />
      ))}
      {oldest !== undefined && oldest > 1 && (
        <button type="button" class="item link" onClick={() => attempt("load the history", loadOlder())}>
          Show older edits
        </button>
      )}
    </>
  );
}

function Versions() {
  if (versions.value.length === 0) {
    return (
      <p class="hint history-empty">
        A version is a revision with a name, which makes it easy to come back to. <CommandButton id="version" />
      </p>
    );
  }
  return (
    <ul class="list">
      {versions.value.map(({ name, note, revision: number = 1, time = "" }) => (
        <li key={name}>
          <button
            type="button"
            class="item history-row"
            aria-current={number === span.value?.to}
            onClick={(event) => (event.shiftKey ? choose(number, event) : look({ to: number }))}
          >
            <Icon of={Bookmark} />
            <span>
              <strong>{name}</strong> {note}
              <small>
                {dayOf(time)} · {timeOfDay(time)} · revision {number}
                {number === revision.value && " (the newest)"}
              </small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Hints() {
  return (
    <footer>
      <p class="hint">Choose a row to see it on the canvas. With Shift, a second one compares the two.</p>
      {isGuest.value && (
        <p class="hint">
          Your edits are signed “{author.value}”.{" "}
          <button type="button" class="link" onClick={() => runCommand("yourName")}>
            Set your name
          </button>
        </p>
      )}
    </footer>
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") {
    if (span.value) look(undefined);
    else toggleHistory();
  } else if (step && target.matches(".item, .history")) {
    const items = [...(target.closest("[role=tabpanel], .history-changes, .history")?.querySelectorAll(".item") ?? [])];
    const next = items[items.indexOf(target) + step] as HTMLElement | undefined;
    next?.focus();
    next?.click();
  } else {
    return;
  }
  event.preventDefault();
}

function Panel() {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus();
    return () => opener?.focus();
  }, []);
  // A button that ends a comparison goes with it, and would take the focus along.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus();
  });
  return (
    <aside ref={panel} class="history" aria-label="History" tabIndex={-1} onKeyDown={onKeyDown}>
      <Tabs label="Edits and versions" current={tab} panels={{ Edits, Versions }} />
      <button type="button" class="button quiet square" aria-label="Close the history" onClick={toggleHistory}>
        <Icon of={X} />
      </button>
      {!online() && <p class="hint">The history is on the server. It will be here when the connection is back.</p>}
      {span.value ? <Changes span={span.value} /> : <Hints />}
    </aside>
  );
}

/** Stands in place of the panels on the right while it is open. */
export function History() {
  return isOpen.value ? <Panel /> : null;
}
