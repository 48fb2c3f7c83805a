import type { IconNode } from "lucide";
import { Icon } from "./Icon";

interface Props {
  of: IconNode;
  label: string;
  expanded?: boolean;
  onClick(): void;
}

/** A small action beside a field or in a row. */
export function IconButton({ of, label, expanded, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon of={of} size={13} />
    </button>
  );
}
