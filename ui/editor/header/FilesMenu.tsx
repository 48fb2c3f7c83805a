import { FolderOpen } from "lucide";
import { commandNamed, isEnabled, keyLabel, runCommand } from "../commands/registry";
import { hasSeveralFiles } from "../files/export";
import { Icon } from "../widgets/Icon";

function Item({ id, note }: { id: string; note?: string }) {
  const command = commandNamed(id);
  return (
    <button
      type="button"
      class="item"
      disabled={!isEnabled(command)}
      popovertarget="files-menu"
      popovertargetaction="hide"
      onClick={() => runCommand(id)}
    >
      {command.title} <span class="muted">{note ?? keyLabel(command)}</span>
    </button>
  );
}

export function FilesMenu() {
  const label = "Import and export";
  return (
    <>
      <button type="button" class="button quiet square" popovertarget="files-menu" title={label} aria-label={label}>
        <Icon of={FolderOpen} size={14} />
      </button>
      <div id="files-menu" class="files-menu" popover="auto">
        <Item id="exportXml" note={hasSeveralFiles() ? "The top-level file only" : "BehaviorTree.CPP, Nav2, Groot2"} />
        {hasSeveralFiles() && <Item id="exportZip" note="Every XML file" />}
        <Item id="exportJson" note="All that Graft knows" />
        <Item id="exportSvg" note="A picture of this tree" />
        <hr />
        <Item id="import" />
        <Item id="importFolder" />
        <Item id="replace" />
      </div>
    </>
  );
}
