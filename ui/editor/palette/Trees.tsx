import { useSignal } from "@preact/signals";
import { Ellipsis } from "lucide";
import { CommandButton } from "../commands/CommandButton";
import { runCommand } from "../commands/registry";
import { openMenu } from "../editing/ContextMenu";
import { branchOf, SUBTREE, treeNames } from "../model/graph";
import { graph } from "../state/document";
import { openTree, tree } from "../state/view";
import { breakable } from "../widgets/breakable";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import { matches, SearchField } from "../widgets/SearchField";
import { TypeIcon } from "../widgets/TypeIcon";

/** With more trees than this, the list can be filtered. */
const FEW = 12;

const counted = (count: number, noun: string) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

function Row({ name, calls }: { name: string; calls: number }) {
  const { main, trees } = graph.value;
  const use = name === main ? "main" : calls === 0 ? "not called" : counted(calls, "call");
  const show = () => name === tree.value || openTree(name);
  const showMenu = (event: MouseEvent) => {
    show();
    openMenu("Tree", (event.currentTarget as Element).getBoundingClientRect());
  };
  const press = (event: KeyboardEvent) => {
    const id = { F2: "tree-rename", Delete: "tree-delete" }[event.key];
    if (!id) return;
    event.preventDefault();
    show();
    runCommand(id);
  };
  return (
    <li class="tree-row" data-tree={name}>
      <button
        type="button"
        class="item"
        aria-label={name}
        aria-current={name === tree.value}
        title={trees[name]?.note}
        onClick={show}
        onKeyDown={press}
        onDblClick={() => runCommand("tree-rename")}
      >
        <TypeIcon type={SUBTREE} />
        <span class="long-name">
          {breakable(name)}
          <small class="muted">
            {counted(branchOf(graph.value, trees[name]?.root).length, "node")} · {use}
          </small>
        </span>
      </button>
      <button
        type="button"
        class="button quiet square"
        aria-label={`Actions for ${name}`}
        aria-haspopup="menu"
        onClick={showMenu}
      >
        <Icon of={Ellipsis} size={14} />
      </button>
    </li>
  );
}

export function Trees() {
  const query = useSignal("");
  const names = treeNames(graph.value);
  const found = names.filter((name) => names.length <= FEW || matches(name, query.value));
  const calls = new Map<string | undefined, number>();
  for (const node of Object.values(graph.value.nodes)) calls.set(node.tree, (calls.get(node.tree) ?? 0) + 1);
  return (
    <>
      <div class="tree-actions">
        <CommandButton id="tree-new" />
      </div>
      {names.length > FEW && <SearchField label="Filter trees" query={query} />}
      <CappedList items={found}>{(name) => <Row key={name} name={name} calls={calls.get(name) ?? 0} />}</CappedList>
      <p class="hint">
        {found.length === 0 && names.length > 0
          ? "No tree matches. Try fewer letters."
          : "A run ticks the main tree. The others are in the palette, as subtrees. To make one of a branch, select it and press X."}
      </p>
    </>
  );
}
