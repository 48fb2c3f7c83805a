import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronRight } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { fromTyped, isContainer, toTyped, type Value } from "../model/value";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import { TextField } from "../widgets/TextField";

interface Props {
  name: string;
  value: Value;
  onChange(value: Value): void;
}

const FLASH_MS = 900;

function withPart(whole: Value[] | Record<string, Value>, name: string, part: Value): Value {
  return Array.isArray(whole) ? whole.with(Number(name), part) : { ...whole, [name]: part };
}

/** A key, or a part of its value. It flashes when it changes, and a list or an object unfolds. */
export function ValueRow({ name, value, onChange }: Props) {
  const open = useSignal(false);
  const row = useRef<HTMLDivElement>(null);
  const text = toTyped(value);
  const shown = useRef(text);
  useEffect(() => {
    if (shown.current === text || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    shown.current = text;
    const flash = row.current?.animate({ backgroundColor: ["var(--running-soft)", "transparent"] }, FLASH_MS);
    return () => flash?.cancel();
  }, [text]);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <li>
      <div ref={row} class="value-row mono">
        {isContainer(value) ? (
          <button type="button" class="value-name" aria-expanded={open.value} onClick={toggle}>
            <Icon of={open.value ? ChevronDown : ChevronRight} size={12} />
            {name}
          </button>
        ) : (
          <span class="clipped" title={name}>
            {name}
          </span>
        )}
        <TextField label={name} class="mono" value={text} onCommit={(typed) => onChange(fromTyped(typed))} />
      </div>
      {open.value && isContainer(value) && (
        <div class="value-parts">
          <CappedList items={Object.entries(value)}>
            {([key, part]) => (
              <ValueRow key={key} name={key} value={part} onChange={(next) => onChange(withPart(value, key, next))} />
            )}
          </CappedList>
        </div>
      )}
    </li>
  );
}
