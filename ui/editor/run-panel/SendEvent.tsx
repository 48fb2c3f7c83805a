import { computed, useSignal } from "@preact/signals";
import { literalText, whyNotLiteral } from "../model/ports";
import { fromTyped } from "../model/value";
import { sendEvent } from "../run/control";
import { boundValue } from "../run/readings";
import { live } from "../run/watch";
import { graph } from "../state/document";
import { tell } from "../state/toasts";
import { FormDialog } from "../widgets/Dialog";
import "./run-panel.css";

/** The nodes that wait for an event. */
export const listeners = computed(() => Object.values(graph.value.nodes).filter(({ type }) => type === "WaitForEvent"));

/** Returns the names of the events that running nodes wait for. */
function awaited(): string[] {
  return [...live().progress.keys()].flatMap((path) => {
    const way = path.split("/");
    const node = graph.value.nodes[way.pop() as string];
    const binding = node?.type === "WaitForEvent" && node.ports?.event;
    const name = binding
      ? (binding.value ?? boundValue(live(), graph.value, way.join("/"), "event", binding))
      : undefined;
    return name === undefined ? [] : [literalText(name)];
  });
}

// As text, so that the dialog renders only when the names change.
const awaitedNow = computed(() => JSON.stringify([...new Set(awaited())]));

export function SendEvent() {
  const now: string[] = JSON.parse(awaitedNow.value);
  const written = listeners.value.flatMap(({ ports }) => (ports?.event?.value ? [literalText(ports.event.value)] : []));
  const names = [...new Set([...now, ...written.sort()])];
  const name = useSignal(names[0] ?? "");
  const fault = useSignal<string | undefined>(undefined);
  const send = async (field: (name: string) => string) => {
    const payload = field("payload");
    fault.value = whyNotLiteral(payload);
    const sent = !fault.value && (await sendEvent(field("name"), payload === "" ? undefined : fromTyped(payload)));
    if (sent) tell({ text: `Sent “${field("name")}”` });
    return sent;
  };
  return (
    <FormDialog title="Send an event" action="Send" onSubmit={send}>
      <p class="muted">
        {names.length > 0
          ? "It lasts one step, and reaches the WaitForEvent nodes that are running then."
          : "Nothing in this graph waits for an event yet. Add a WaitForEvent node."}
      </p>
      <input
        class="field mono"
        name="name"
        aria-label="Event"
        placeholder="name"
        autocomplete="off"
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
        onFocus={(event) => event.currentTarget.select()}
        required
      />
      <fieldset class="chips" aria-label="Events of this graph">
        {names.map((choice) => (
          <button
            key={choice}
            type="button"
            class="mono"
            aria-pressed={choice === name.value}
            onClick={() => {
              name.value = choice;
            }}
          >
            {choice} {now.includes(choice) && <small>awaited now</small>}
          </button>
        ))}
      </fieldset>
      <input
        class="field mono"
        name="payload"
        aria-label="Payload"
        placeholder={'payload, if any: 3, north or {"x": 1}'}
        autocomplete="off"
      />
      {fault.value && (
        <p class="field-fault" role="alert">
          {fault}
        </p>
      )}
    </FormDialog>
  );
}
