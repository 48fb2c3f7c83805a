import type { Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";

interface Props {
  label: string;
  current: Signal<string>;
  panels: Record<string, FunctionComponent>;
  /** What to show after a tab's name, such as a count. */
  badges?: Record<string, ComponentChildren>;
  /** A control that goes beside the tabs. */
  children?: ComponentChildren;
}

export function Tabs({ label, current, panels, badges, children }: Props) {
  const Panel = panels[current.value] as FunctionComponent;
  const names = Object.keys(panels);
  const turn = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (names.indexOf(current.value) + step + names.length) % names.length;
    current.value = names[next] as string;
    (event.currentTarget as Element).querySelectorAll("button")[next]?.focus();
  };
  return (
    <section class="tabs" aria-label={label}>
      <div role="tablist" onKeyDown={turn}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === current.value}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => {
              current.value = name;
            }}
          >
            {name} {badges?.[name]}
          </button>
        ))}
      </div>
      {children}
      <div key={current.value} role="tabpanel" aria-label={current.value}>
        <Panel />
      </div>
    </section>
  );
}
