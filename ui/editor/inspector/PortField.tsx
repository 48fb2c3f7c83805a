import { computed, useComputed, useSignal } from "@preact/signals";
import { Pencil, Unlink } from "lucide";
import { setPort } from "../model/edits";
import { labelOf, linkKey } from "../model/graph";
import { whyNotName } from "../model/keys";
import { bindingText, bracedKey, choicesOf, keysOf, literalText, readBinding, whyNotLiteral } from "../model/ports";
import { brief } from "../model/value";
import { graph } from "../state/document";
import { goTo, perform, scene } from "../state/view";
import { ScriptField } from "../widgets/code/ScriptField";
import { IconButton } from "../widgets/IconButton";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import type { Link, Port } from "../wire.gen";
import { suggestKeys, valueNow } from "./keys";
import { hasError, type NodeProps, ProblemNotes, Property, problemsAt } from "./Property";
import { askToRenameKey } from "./RenameKey";
import { saveTyped } from "./typed";

const knownKeys = computed(() => keysOf(graph.value));

function LinkNote({ link, inward }: { link: Link; inward: boolean }) {
  const { node, port, path } = inward ? link.from : link.to;
  const other = graph.value.nodes[node];
  const name = `${other ? labelOf(other) : node}.${bindingText({ key: port, path })}`;
  const words = `the link ${inward ? "from" : "to"} ${name}`;
  return (
    <div class="row port-link">
      <button type="button" class="link mono clipped" title={`Follow ${words}`} onClick={() => goTo(node)}>
        {inward ? "←" : "→"} {name}
      </button>
      {link.mode === "event" && <span class="muted">event</span>}
      <IconButton
        of={Unlink}
        label={`Remove ${words}`}
        onClick={() => perform({ diff: { remove_links: [link] }, label: `Remove ${words}` }, true)}
      />
    </div>
  );
}

/** What a bound key holds now, and the way to rename it. */
function KeyNote({ keyName, path }: { keyName: string; path?: string }) {
  const now = useComputed(() => {
    const value = valueNow(keyName, { key: keyName, path });
    return value === undefined ? "" : `= ${brief(value)}`;
  });
  return (
    <>
      <span class="port-rename">
        <IconButton
          of={Pencil}
          label={`Rename the key ${keyName}`}
          onClick={() => askToRenameKey(scene.value.tree, keyName)}
        />
      </span>
      <span class="port-now mono clipped">{now}</span>
    </>
  );
}

export function PortField({ id, node, name, port }: NodeProps & { name: string; port: Port }) {
  const binding = node.ports?.[name];
  // A switch that what is stored cannot follow, such as from 0.8 to a key, waits for something to be typed.
  const switched = useSignal<{ asKey: boolean; from: typeof binding } | undefined>(undefined);
  const waiting = switched.value?.from === binding ? switched.value : undefined;
  const isKeyed = binding ? Boolean(binding.key) : port.direction === "out" || port.default_key !== undefined;
  const asKey = waiting?.asKey ?? isKeyed;
  const text = asKey === isKeyed ? bindingText(binding) : "";

  const bind = (typed: string, keyed: boolean) =>
    setPort(graph.value, id, name, readBinding(typed, keyed, port, knownKeys.value));
  const save = (typed: string, overtaken = false) => {
    if (typed !== text) saveTyped({ id, node }, bind(typed, asKey), overtaken);
  };
  const switchTo = (mode: string) => {
    const stored = bindingText(binding);
    const suits = mode === "key" ? !whyNotName(stored) : !whyNotLiteral(stored, port);
    if (binding && suits) perform(bind(stored, mode === "key"));
    else switched.value = { asKey: mode === "key", from: binding };
  };

  const fallback = asKey ? port.default_key : port.default === undefined ? undefined : literalText(port.default);
  const shared = {
    label: name,
    value: text,
    placeholder: fallback ?? (port.required ? "required" : asKey ? "key" : (port.type ?? "")),
    focused: waiting !== undefined,
    onCommit: save,
  };
  const choices = choicesOf(port);
  const field = () => {
    if (!asKey && port.type === "script")
      return <ScriptField {...shared} names={suggestKeys} problems={problemsAt(id, name)} />;
    if (!asKey && choices) {
      const unset: [string, string] = ["", fallback ? `${fallback} (default)` : "not set"];
      const look = text ? "field mono" : "field mono muted";
      return <Select label={name} class={look} value={text} options={[unset, ...choices]} onChange={save} />;
    }
    return (
      <TextField
        {...shared}
        class="mono"
        invalid={hasError(id, name)}
        suggest={asKey || port.type === "key" ? suggestKeys : undefined}
        check={(typed) => (asKey || bracedKey(typed, port) ? undefined : whyNotLiteral(typed, port))}
      />
    );
  };

  const key = binding ? binding.key : port.default_key;
  const isHere = (end: Link["to"]) => end.node === id && end.port === name;
  const links = (graph.value.links ?? []).filter((link) => isHere(link.to) || isHere(link.from));
  return (
    <>
      <Property name={name} aside={port.direction === "in" ? "" : port.direction} help={port.help}>
        {links.map((link) => (
          <LinkNote key={linkKey(link)} link={link} inward={isHere(link.to)} />
        ))}
        {links.some((link) => isHere(link.to)) && <span class="port-else muted">until a value arrives:</span>}
        <div class="port" data-keyed={asKey} data-bound={binding !== undefined}>
          {field()}
          <Select
            label={`Value or key for ${name}`}
            class="port-mode"
            value={asKey ? "key" : "value"}
            options={["value", "key"]}
            onChange={switchTo}
          />
          {asKey && key && (
            <KeyNote key={`${key} ${binding?.path}`} keyName={key === "=" ? name : key} path={binding?.path} />
          )}
        </div>
      </Property>
      <ProblemNotes id={id} field={name} />
    </>
  );
}
