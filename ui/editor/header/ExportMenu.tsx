import { Download } from "lucide";
import { ExportLink } from "../widgets/ExportLink";
import { Icon } from "../widgets/Icon";

const FORMATS = [
  { format: "xml", title: "XML", note: "BehaviorTree.CPP, Nav2, Groot2" },
  { format: "json", title: "JSON", note: "All that Graft knows" },
];

export function ExportMenu() {
  return (
    <>
      <button type="button" class="button quiet square" popovertarget="export" title="Export" aria-label="Export">
        <Icon of={Download} size={14} />
      </button>
      <div id="export" class="export-menu" popover="auto">
        {FORMATS.map(({ format, title, note }) => (
          <ExportLink key={format} class="item" query={`format=${format}`}>
            Export {title} <span class="muted">{note}</span>
          </ExportLink>
        ))}
      </div>
    </>
  );
}
