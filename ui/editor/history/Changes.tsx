import { useSignal } from "@preact/signals";
import { ArrowRight, Download, X } from "lucide";
import { SIGNS } from "../canvas/looks";
import { exportAs, hasSeveralFiles } from "../files/export";
import { online, revision } from "../state/document";
import { attempt } from "../state/toasts";
import { goTo, selected } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import type { DescribedChange } from "../wire.gen";
import { changes, look, revisions, rollBack, type Span, takeBack, versions } from "./state";

function ChangeRow({ change: { kind, node, text } }: { change: DescribedChange }) {
  const content = (
    <>
      <span class="change-mark" data-kind={kind} aria-hidden="true">
        {SIGNS[kind]}
      </span>
      {text}
    </>
  );
  return (
    <li>
      {node ? (
        <button type="button" class="item change" aria-current={node === selected.value} onClick={() => goTo(node)}>
          {content}
        </button>
      ) : (
        <div class="change">{content}</div>
      )}
    </li>
  );
}

function RevisionChoice({ label, value, onChoose }: { label: string; value: number; onChoose(number: number): void }) {
  const names = new Map(versions.value.map((version) => [version.revision ?? 1, version.name]));
  const numbers = new Set([value, ...names.keys(), ...revisions.value.map((edit) => edit.revision)]);
  return (
    <select
      class="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(Number(event.currentTarget.value))}
    >
      {[...numbers]
        .sort((a, b) => b - a)
        .map((number) => (
          <option key={number} value={number}>
            {number === revision.value
              ? `${number} · Now`
              : names.has(number)
                ? `${number} · ${names.get(number)}`
                : `Revision ${number}`}
          </option>
        ))}
    </select>
  );
}

function Actions({ span: { from, to } }: { span: Span }) {
  const isBusy = useSignal(false);
  const act = async (what: string, work: (number: number) => Promise<void>) => {
    if (isBusy.value) return;
    isBusy.value = true;
    await attempt(what, work(to));
    isBusy.value = false;
  };
  const isOld = to !== revision.value;
  const disabled = !online() || !changes.value;
  if (from === undefined) {
    return isOld ? (
      <button type="button" class="button primary" disabled={disabled} onClick={() => act("roll back", rollBack)}>
        Roll back to revision {to}
      </button>
    ) : null;
  }
  return (
    <>
      {from === to - 1 && (
        <button
          type="button"
          class="button"
          title="Undo this change alone, and keep all since"
          disabled={disabled}
          onClick={() => act(`take back revision ${to}`, takeBack)}
        >
          Take back
        </button>
      )}
      {isOld && (
        <button
          type="button"
          class="button"
          title={`Preview going back to revision ${to}`}
          onClick={() => look({ to })}
        >
          Roll back to here…
        </button>
      )}
    </>
  );
}

function titleOf({ from, to }: Span): string {
  if (from === undefined && to !== revision.value) return "What rolling back would change";
  return from === to - 1 ? `What revision ${to} changed` : "What differs";
}

/** The two revisions on the canvas, how they differ in words, and what can be done about it. */
export function Changes({ span }: { span: Span }) {
  const { from = revision.value, to } = span;
  const exportLabel = `Export revision ${to} as XML`;
  return (
    <section class="history-changes" aria-label="Changes">
      <header class="row">
        <h3>{titleOf(span)}</h3>
        <button
          type="button"
          class="button quiet square"
          aria-label="End the comparison"
          title="End the comparison (Escape)"
          onClick={() => look(undefined)}
        >
          <Icon of={X} />
        </button>
      </header>
      <div class="row">
        <RevisionChoice label="Compare from" value={from} onChoose={(number) => look({ from: number, to })} />
        <Icon of={ArrowRight} size={14} />
        <RevisionChoice label="Compare to" value={to} onChoose={(number) => look({ ...span, to: number })} />
      </div>
      <div class="history-change-list">
        {!changes.value && <p class="hint">Comparing…</p>}
        {changes.value?.length === 0 && (
          <p class="hint">
            {from === to ? `This is revision ${to}.` : "Nothing differs in the trees."} Choose another to compare with.
          </p>
        )}
        <CappedList items={changes.value ?? []}>{(change) => <ChangeRow change={change} />}</CappedList>
      </div>
      <footer class="row">
        <Actions span={span} />
        <button
          type="button"
          class="button quiet square"
          title={exportLabel}
          aria-label={exportLabel}
          onClick={() => exportAs(hasSeveralFiles() ? "zip" : "xml", { revision: String(to) })}
        >
          <Icon of={Download} size={14} />
        </button>
      </footer>
    </section>
  );
}
