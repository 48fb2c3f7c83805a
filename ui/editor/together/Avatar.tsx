import "./together.css";

/** None is the hue of a status, or of the accent. */
const HUES = [190, 355, 230, 325, 115];

/** The style that gives an element a person's colour. It comes from the name, so it is the same for everyone. */
export function colourOf(name: string): Record<string, number> {
  let sum = 0;
  for (const character of name) sum = (sum * 31 + (character.codePointAt(0) ?? 0)) % 9973;
  return { "--hue": HUES[sum % HUES.length] as number };
}

/** Decoration: whatever holds it also gives the name. */
export function Avatar({ name }: { name: string }) {
  const initials = name.split(/\s+/, 2).map(([first = ""]) => first.toUpperCase());
  return <span class="avatar" style={colourOf(name)} data-initials={initials.join("")} aria-hidden="true" />;
}
