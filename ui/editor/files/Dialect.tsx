// What the BehaviorTree.CPP that a graph's XML is for cannot run.
import { computed, effect, signal } from "@preact/signals";
import { TriangleAlert } from "lucide";
import { analysis, graphUrl, nextUndo } from "../state/document";
import { tell } from "../state/toasts";
import { request } from "../sync/api";
import { Dialog, openDialog } from "../widgets/Dialog";
import { Icon } from "../widgets/Icon";

const dialect = computed(() => analysis.value?.dialect);
const lacked = computed(() => new Set(dialect.value?.lacks));
const library = computed(() => `BehaviorTree.CPP ${dialect.value?.version}`);

export function DialectNote() {
  return dialect.value ? (
    <p class="hint dialect-note">
      For {library.value}
      {dialect.value.assumed && " (assumed: the file has no BTCPP_format)"}. It cannot run nodes marked{" "}
      <Icon of={TriangleAlert} size={12} />
    </p>
  ) : null;
}

export function LackMark({ type }: { type: string }) {
  const words = `Not in ${library.value}`;
  return lacked.value.has(type) ? (
    <span class="lack-mark" role="img" title={words} aria-label={words}>
      <Icon of={TriangleAlert} size={12} />
    </span>
  ) : null;
}

const warnedOf = new WeakSet<object>();

effect(() => {
  const added = nextUndo.value?.diff.add_nodes;
  if (!added || warnedOf.has(added)) return;
  warnedOf.add(added);
  const type = Object.values(added).find((node) => lacked.peek().has(node?.type ?? ""))?.type;
  if (type) tell({ text: `${library.peek()} has no ${type}, so your robot cannot load this tree as it is.` });
});

const unsupported = signal<string[]>([]);

/** Follows an export of XML, and lists what the robot cannot run of it. */
export async function reportOnExport(query: string): Promise<void> {
  unsupported.value = await request("GET", `${graphUrl}/unsupported?${query}`);
  if (unsupported.value.length > 0) openDialog(UnsupportedDialog);
}

export function UnsupportedDialog() {
  return (
    <Dialog title="Exported, but the robot cannot run all of it">
      <div class="file-details">
        <ul>
          {unsupported.value.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
