import { untracked, useComputed, useSignal } from "@preact/signals";
import { ChevronDown, ChevronRight, Pencil, X } from "lucide";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { askToRenameKey } from "../inspector/RenameKey";
import { whyNotLiteral } from "../model/ports";
import { brief, fromTyped, isContainer, numberOf, toTyped, type Value } from "../model/value";
import { writeKey } from "../run/control";
import { tell } from "../state/toasts";
import { CappedList } from "../widgets/CappedList";
import { IconButton } from "../widgets/IconButton";
import { TextField } from "../widgets/TextField";
import { KeyName, treeOfScope } from "./KeyName";
import { slowBeat, useInSight } from "./pace";
import { Sparkline } from "./Sparkline";
import { type Address, valueAt } from "./series";

const FLASH_MS = 900;
const BOOLEANS = [{ label: "true" }, { label: "false" }];

function withPart(whole: Value | undefined, [name, ...rest]: string[], part: Value): Value {
  if (name === undefined) return part;
  if (Array.isArray(whole)) return Object.assign([...whole], { [name]: withPart(whole[Number(name)], rest, part) });
  const fields = isContainer(whole) ? whole : {};
  return { ...fields, [name]: withPart(Reflect.get(fields, name), rest, part) };
}

function write([scope, key, ...parts]: Address, value: Value): void {
  writeKey(scope, key, withPart(valueAt([scope, key]), parts, value));
}

function remove(address: Address): void {
  const old = valueAt(address) ?? null;
  write(address, null);
  tell({
    text: `Removed “${address[1]}” from the blackboard`,
    action: { label: "Put it back", run: () => write(address, old) },
  });
}

function useFlash(row: RefObject<HTMLElement | null>, text: string, inSight: boolean): void {
  const shown = useRef(text);
  useEffect(() => {
    if (shown.current === text || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    shown.current = text;
    if (!inSight) return;
    const flash = row.current?.animate({ backgroundColor: ["var(--running-soft)", "transparent"] }, FLASH_MS);
    return () => flash?.cancel();
  }, [text]);
}

/** A key, or a part of its value, which renders only when that changes. A list or an object unfolds. */
export function ValueRow({ address }: { address: Address }) {
  const [scope, key, ...parts] = address;
  const name = address.slice(1).join(".");
  const row = useRef<HTMLDivElement>(null);
  const inSight = useInSight(row);
  const value = useComputed(() => {
    if (inSight.value) return valueAt(address) ?? null;
    slowBeat.value;
    return untracked(() => valueAt(address)) ?? null;
  }).value;
  const text = toTyped(value);
  useFlash(row, text, inSight.peek());
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <li>
      <div ref={row} class="value-row mono">
        <span class="value-name">
          {isContainer(value) && (
            <IconButton
              of={open.value ? ChevronDown : ChevronRight}
              label={`Parts of ${name}`}
              expanded={open.value}
              onClick={toggle}
            />
          )}
          {parts.length > 0 ? <span class="clipped">{parts.at(-1)}</span> : <KeyName scope={scope} name={key} />}
          {parts.length === 0 && (
            <span class="value-actions">
              <IconButton
                of={Pencil}
                label={`Rename ${key} everywhere`}
                onClick={() => askToRenameKey(treeOfScope(scope), key)}
              />
              <IconButton of={X} label={`Remove ${key}`} onClick={() => remove(address)} />
            </span>
          )}
        </span>
        <span class="value-field">
          {numberOf(value) !== undefined && <Sparkline address={address} name={name} inSight={inSight} />}
          <TextField
            label={`Value of ${name}`}
            class="mono"
            value={text}
            glance={brief(value)}
            check={whyNotLiteral}
            suggest={typeof value === "boolean" ? () => BOOLEANS : undefined}
            onCommit={(typed) => write(address, fromTyped(typed))}
          />
        </span>
      </div>
      {open.value && isContainer(value) && (
        <div class="value-parts">
          <CappedList items={Object.keys(value)}>
            {(part) => <ValueRow key={part} address={[...address, part]} />}
          </CappedList>
        </div>
      )}
    </li>
  );
}
