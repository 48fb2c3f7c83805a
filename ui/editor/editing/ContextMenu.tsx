import { boxUnder } from "../canvas/pointing";
import { layout } from "../canvas/viewport";
import { allCommands, type Command, isEnabled, keyLabel, runCommand, takesText } from "../commands/registry";
import { openTree, select, selected, selectedKeys, selectWithin, tree } from "../state/view";
import { type Anchor, Floating } from "../widgets/Floating";
import { Icon } from "../widgets/Icon";
import { anchorAt, closePopup, popup } from "./popup";

/** The ids of each menu's commands, in groups. A menu shows those that can run now. */
const MENUS = {
  Node: [
    ["add", "add-after", "rename"],
    ["wrap", "unwrap", "retype", "disable"],
    ["enter", "fold", "extract", "inline"],
    ["result", "edit-type"],
    ["cut", "copy", "paste", "duplicate"],
    ["delete"],
  ],
  Canvas: [["add", "paste", "select-all"], ["fit", "direction", "unfold-all", "leave"], ["undo", "redo"], ["commands"]],
  Tree: [["tree-rename", "tree-main", "tree-duplicate"], ["tree-delete"]],
};

export function openMenu(name: keyof typeof MENUS, anchor: Anchor): void {
  const usable = new Map(allCommands().flatMap((command) => (isEnabled(command) ? [[command.id, command]] : [])));
  const groups = MENUS[name].map((ids) => ids.flatMap((id) => usable.get(id) ?? [])).filter(({ length }) => length > 0);
  if (groups.length > 0) popup.value = <Menu key={anchor} label={name} groups={groups} anchor={anchor} />;
}

/** Opens the menu of the row of a tree that holds an element, if there is one. */
function openTreeMenu(target: Element | null, point?: Anchor): boolean {
  const row = target?.closest<HTMLElement>("[data-tree]");
  if (!row) return false;
  if (row.dataset.tree !== tree.value) openTree(row.dataset.tree as string);
  openMenu("Tree", point ?? row.getBoundingClientRect());
  return true;
}

/** Opens the menu of the row that has the focus, or else that of the selection. */
export function openMenuByKey(): void {
  const focused = document.activeElement;
  if (openTreeMenu(focused)) return;
  const active = document.getElementById(focused?.getAttribute("aria-activedescendant") ?? "");
  openMenu(selected.value ? "Node" : "Canvas", active?.getBoundingClientRect() ?? anchorAt(selected.value));
}

/** Opens the menu of what is under the pointer, and answers whether that has one. */
function openMenuAt(event: MouseEvent): boolean {
  const target = event.target as Element;
  const point = { left: event.clientX, top: event.clientY, bottom: event.clientY };
  if (openTreeMenu(target, point)) return true;
  if (takesText(target) || !target.closest(".surface, .outline")) return false;
  const key = target.closest<HTMLElement>("[data-key]")?.dataset.key;
  const box = key ? layout.value.byKey.get(key) : boxUnder(event);
  if (!box) select();
  else if (!selectedKeys.value.has(box.key)) selectWithin(box.within, [box.id]);
  openMenu(box ? "Node" : "Canvas", point);
  return true;
}

export function listenForMenus(signal: AbortSignal): void {
  const open = (event: MouseEvent) => {
    if ((event.target as Element).closest("[role=menu]") || openMenuAt(event)) event.preventDefault();
  };
  document.addEventListener("contextmenu", open, { signal });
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
