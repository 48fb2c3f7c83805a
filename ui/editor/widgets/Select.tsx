interface Props {
  label: string;
  value: string;
  /** Each is a value, or a value and its text. The current value is offered even if it is not among them. */
  options: (string | [string, string])[];
  onChange(value: string): void;
  class?: string;
}

export function Select({ label, value, options, onChange, class: look = "field" }: Props) {
  const texts = new Map(options.map((option) => (typeof option === "string" ? [option, option] : option)));
  if (!texts.has(value)) texts.set(value, value);
  // It shows what is so, not what was asked for: a choice that is refused must not stay on screen.
  const choose = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const choice = select.value;
    select.value = value;
    onChange(choice);
  };
  return (
    <select class={look} aria-label={label} value={value} onChange={choose}>
      {[...texts].map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
