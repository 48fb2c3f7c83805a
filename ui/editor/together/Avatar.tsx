import "./together.css";

/** None is the hue of a status, or of the accent. */
const HUES = [185, 355, 235, 115, 320];

const hues = new Map<string, number>();

/** The style that gives an element a person's colour. It comes from the name, unless another has taken that one. */
export function colourOf(name: string): Record<string, number> {
  let hue = hues.get(name);
  if (hue === undefined) {
    const first = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % HUES.length;
    const choices = [...HUES.slice(first), ...HUES];
    const taken = new Set(hues.values());
    hue = choices.find((choice) => !taken.has(choice)) ?? (choices[0] as number);
    hues.set(name, hue);
  }
  return { "--hue": hue };
}

/** Decoration: whatever holds it also gives the name. */
export function Avatar({ name }: { name: string }) {
  const initials = name.split(/\s+/, 2).map(([first = ""]) => first.toUpperCase());
  return <span class="avatar" style={colourOf(name)} data-initials={initials.join("")} aria-hidden="true" />;
}
