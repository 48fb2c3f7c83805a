import { useComputed } from "@preact/signals";
import { comparison } from "../state/comparison";
import { colourOf } from "./Avatar";
import { author } from "./name";
import { peersByNode } from "./presence";

/** A ring and a tag on a card that others have selected. */
export function PeerMarks({ id }: { id: string }) {
  const here = useComputed(() => (comparison.value ? undefined : peersByNode.value.get(id))).value;
  if (!here?.[0]) return null;
  return (
    <span class="peer-marks" style={colourOf(here[0].author)}>
      {here.map(({ client, author: name, editing }) => (
        <span key={client} class="peer-tag clipped" style={colourOf(name)}>
          {name === author.value ? "Your other tab" : name || "Someone"}
          {editing && " is editing"}
        </span>
      ))}
    </span>
  );
}
