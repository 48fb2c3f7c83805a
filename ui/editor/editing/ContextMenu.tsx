import { allCommands, type Command, isEnabled, keyLabel, runCommand, takesText } from "../commands/registry";
import { graph } from "../state/document";
import { goTo, openTree, select, selected, selection, tree } from "../state/view";
import { type Anchor, Floating } from "../widgets/Floating";
import { Icon } from "../widgets/Icon";
import { anchorAt, closePopup, popup } from "./popup";

/** The ids of each menu's commands, in groups. A menu shows those that can run now. */
const MENUS = {
  Node: [
    ["add", "add-after", "rename"],
    ["wrap", "unwrap", "retype", "disable"],
    ["enter", "extract", "inline"],
    ["cut", "copy", "paste", "duplicate"],
    ["delete"],
  ],
  Canvas: [["add", "paste", "select-all"], ["fit", "leave"], ["undo", "redo"], ["commands"]],
  Tree: [["tree-rename", "tree-main", "tree-duplicate"], ["tree-delete"]],
};

export function openMenu(name: keyof typeof MENUS, anchor: Anchor): void {
  const usable = new Map(allCommands().flatMap((command) => (isEnabled(command) ? [[command.id, command]] : [])));
  const groups = MENUS[name].map((ids) => ids.flatMap((id) => usable.get(id) ?? [])).filter(({ length }) => length > 0);
  if (groups.length > 0) popup.value = <Menu key={anchor} label={name} groups={groups} anchor={anchor} />;
}

/** Opens the menu of an element, at a point or else at the element. Answers whether it has one. */
function openMenuOf(target: Element, point?: Anchor): boolean {
  const holder = target.closest<HTMLElement>("[data-id], [data-tree]");
  const { id, tree: name } = holder?.dataset ?? {};
  if (name !== undefined) {
    if (name !== tree.value) openTree(name);
    openMenu("Tree", point ?? (holder as Element).getBoundingClientRect());
  } else if (id !== undefined && graph.value.nodes[id]) {
    if (!selection.value.includes(id)) goTo(id);
    openMenu("Node", point ?? (holder as Element).getBoundingClientRect());
  } else if (point && target.closest(".surface")) {
    select();
    openMenu("Canvas", point);
  } else {
    return false;
  }
  return true;
}

/** Opens the menu of the row that has the focus, or else that of the selection. */
export function openMenuByKey(): void {
  const focused = document.activeElement;
  if (focused && !focused.closest(".surface") && openMenuOf(focused)) return;
  openMenu(selected.value ? "Node" : "Canvas", anchorAt(selected.value));
}

export function listenForMenus(signal: AbortSignal): void {
  const open = (event: MouseEvent) => {
    const target = event.target as Element;
    const point = { left: event.clientX, top: event.clientY, bottom: event.clientY };
    if (target.closest("[role=menu]") || (!takesText(target) && openMenuOf(target, point))) event.preventDefault();
  };
  // Otherwise the press would narrow a selection of several nodes to the one under the pointer.
  const keepSelection = (event: PointerEvent) => {
    if (event.button === 2 && (event.target as Element).closest("[data-id]")) event.stopPropagation();
  };
  document.addEventListener("contextmenu", open, { signal });
  document.addEventListener("pointerdown", keepSelection, { signal, capture: true });
}

function choose({ id }: Command): void {
  closePopup();
  // The menu first gives the focus back, which it does in a microtask.
  queueMicrotask(() => runCommand(id));
}

/** The arrows, Home and End move through the items, and so does the first letter of one. */
function press(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const step = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  const onward = [...items.slice(at + 1), ...items];
  const next =
    step === undefined
      ? onward.find(({ textContent }) => textContent[0]?.toLowerCase() === event.key.toLowerCase())
      : items.at(step % items.length);
  if (event.key === "Tab") closePopup();
  if (next || event.key === "Tab") event.preventDefault();
  next?.focus();
}

function Menu({ label, groups, anchor }: { label: string; groups: Command[][]; anchor: Anchor }) {
  return (
    <Floating class="context-menu" anchor={() => anchor} onClose={closePopup}>
      <div role="menu" aria-label={label} tabIndex={-1} onKeyDown={press}>
        {groups.map((group, index) => [
          index > 0 && <hr key={index} />,
          group.map((command) => (
            <button key={command.id} type="button" role="menuitem" class="item" onClick={() => choose(command)}>
              <span class="menu-icon">{command.icon && <Icon of={command.icon} size={14} />}</span>
              {command.title}
              <span class="muted" aria-hidden="true">
                {keyLabel(command)}
              </span>
            </button>
          )),
        ])}
      </div>
    </Floating>
  );
}
