import {
  ArrowRight,
  ChevronsRight,
  CircleQuestionMark,
  Diamond,
  Hexagon,
  type IconNode,
  Layers,
  LifeBuoy,
  Network,
  Play,
  Repeat,
  RotateCw,
  Rows3,
  Shield,
  Split,
  SquareFunction,
  Timer,
  ToggleLeft,
} from "lucide";
import { catalog } from "../state/document";
import type { Kind } from "../wire.gen";
import { Icon } from "./Icon";

const byKind: Record<Kind, IconNode> = {
  control: Split,
  decorator: Hexagon,
  action: Play,
  condition: Diamond,
  subtree: Network,
};

/** Built-in types that are alike share an icon. The first match wins. */
const byFamily: [RegExp, IconNode][] = [
  [/^(Reactive|Pipeline|Nonblocking)Sequence/, ChevronsRight],
  [/Sequence/, ArrowRight],
  [/Fallback|Selector/, CircleQuestionMark],
  [/Parallel|Ensemble/, Rows3],
  [/Subsumption/, Layers],
  [/Recovery|TryCatch/, LifeBuoy],
  [/Retry/, RotateCw],
  [/Repeat|Loop|KeepRunning|RoundRobin/, Repeat],
  [/Timeout|Delay|Sleep|RateController/, Timer],
  [/Guard|Precondition/, Shield],
  [/Inverter/, ToggleLeft],
  [/^Script$/, SquareFunction],
];

/** The kind is needed only for a type that is not yet defined. */
export function TypeIcon({ type, kind: planned = "action" }: { type: string; kind?: Kind }) {
  const { kind = planned, source = "inferred" } = catalog.value[type] ?? {};
  const family = source === "graph" || source === "inferred" ? undefined : byFamily.find(([name]) => name.test(type));
  return (
    <span class="type-icon">
      <Icon of={family?.[1] ?? byKind[kind]} size={13} />
    </span>
  );
}
