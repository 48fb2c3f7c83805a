import { Star, Trash2 } from "lucide";
import { addTree, removeTree } from "../model/edits";
import { branchOf, SUBTREE, treeNames } from "../model/graph";
import { graph } from "../state/document";
import { openTree, perform, tree } from "../state/view";
import { breakable } from "../widgets/breakable";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import { TextField } from "../widgets/TextField";
import { TypeIcon } from "../widgets/TypeIcon";

function create(text: string): void {
  const name = text.trim();
  if (name && perform(addTree(graph.value, name))) openTree(name);
}

export function Trees() {
  const { main, trees } = graph.value;
  const name = tree.value;
  const makeMain = () => perform({ diff: { set_main: name }, label: `Make “${name}” the main tree` }, true);
  return (
    <>
      <div class="search">
        <TextField label="New tree" placeholder="Name a new tree" value="" onCommit={create} />
      </div>
      <CappedList items={treeNames(graph.value)}>
        {(each) => (
          <li key={each}>
            <button type="button" class="item" title={each} aria-current={each === name} onClick={() => openTree(each)}>
              <TypeIcon type={SUBTREE} />
              <span class="tree-name">{breakable(each)}</span>
              <span class="muted">{each === main ? "main" : branchOf(graph.value, trees[each]?.root).length}</span>
            </button>
          </li>
        )}
      </CappedList>
      {trees[name] && name !== main ? (
        <div class="tree-actions">
          <button type="button" class="button" onClick={makeMain}>
            <Icon of={Star} size={14} /> Make it the main tree
          </button>
          <button type="button" class="button danger" onClick={() => perform(removeTree(graph.value, name), true)}>
            <Icon of={Trash2} size={14} /> Delete this tree
          </button>
        </div>
      ) : (
        <p class="hint">A run ticks the main tree. Other trees appear in the palette, to be used as subtrees.</p>
      )}
    </>
  );
}
