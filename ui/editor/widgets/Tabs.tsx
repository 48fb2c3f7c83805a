import type { Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";

interface Props {
  label: string;
  current: Signal<string>;
  panels: Record<string, FunctionComponent>;
  /** What to show after a tab's name, such as a count. */
  badges?: Record<string, ComponentChildren>;
}

export function Tabs({ label, current, panels, badges }: Props) {
  const Panel = panels[current.value] as FunctionComponent;
  return (
    <section class="tabs" aria-label={label}>
      <div role="tablist">
        {Object.keys(panels).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === current.value}
            onClick={() => {
              current.value = name;
            }}
          >
            {name} {badges?.[name]}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={current.value}>
        <Panel />
      </div>
    </section>
  );
}
