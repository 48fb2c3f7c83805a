import type { ComponentChildren } from "preact";
import { Icon } from "../widgets/Icon";
import { commandNamed, isEnabled, keyLabel, runCommand } from "./registry";

interface Props {
  id: string;
  /** Classes for the button. A "square" one shows only its icon. */
  look?: string;
  pressed?: boolean;
  /** Shown in place of the command's icon and title. */
  children?: ComponentChildren;
}

export function CommandButton({ id, look = "", pressed, children }: Props) {
  const command = commandNamed(id);
  const isSquare = look.includes("square");
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={command.keys ? `${command.title} (${keyLabel(command)})` : command.title}
      aria-label={children ? undefined : command.title}
      aria-pressed={pressed}
      disabled={!isEnabled(command)}
      onClick={() => runCommand(id)}
    >
      {!children && command.icon && <Icon of={command.icon} size={14} />}
      {children ?? (!isSquare && <span class="button-text">{command.title}</span>)}
    </button>
  );
}
