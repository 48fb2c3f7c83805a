import { runCommand } from "../commands/registry";
import { tell } from "../state/toasts";
import { goTo } from "../state/view";
import { FormDialog } from "../widgets/Dialog";
import type { Peer } from "../wire.gen";
import { Avatar } from "./Avatar";
import { author, isGuest, setAuthor } from "./name";
import { peers } from "./presence";

const MOST_SHOWN = 3;

function join({ author: name, nodes }: Peer): void {
  const node = nodes.at(-1);
  if (node) goTo(node);
  else tell({ text: `${name} has nothing selected.` });
}

/** Everyone who has the graph open, oneself last. */
export function People() {
  const byName = new Map(peers.value.toSorted((a, b) => a.nodes.length - b.nodes.length).map((p) => [p.author, p]));
  byName.delete(author.value);
  const others = [...byName.values()].sort((a, b) => a.author.localeCompare(b.author));
  const rest = others.slice(MOST_SHOWN).map((peer) => peer.author);
  const own = `You are ${author.value}. Change your name`;
  return (
    <div class="people">
      {rest.length > 0 && (
        <span class="muted" role="img" title={rest.join(", ")} aria-label={`Also here: ${rest.join(", ")}`}>
          +{rest.length}
        </span>
      )}
      {others.slice(0, MOST_SHOWN).map((peer) => {
        const label = `${peer.author} is here. Go to their selection`;
        return (
          <button key={peer.author} type="button" title={label} aria-label={label} onClick={() => join(peer)}>
            <Avatar name={peer.author} />
          </button>
        );
      })}
      <button type="button" title={own} aria-label={own} onClick={() => runCommand("yourName")}>
        <Avatar name={author.value} />
      </button>
    </div>
  );
}

export function NameDialog() {
  const save = async (field: (name: string) => string) => {
    if (field("name")) setAuthor(field("name"));
    return field("name") !== "";
  };
  return (
    <FormDialog title="Your name" action="Save" onSubmit={save}>
      <p class="muted">Others see it beside what you select, and the history keeps it with your edits from now on.</p>
      <input
        class="field"
        name="name"
        aria-label="Your name"
        defaultValue={isGuest.peek() ? "" : author.peek()}
        placeholder={author.peek()}
        maxLength={60}
        autocomplete="name"
        required
      />
    </FormDialog>
  );
}
