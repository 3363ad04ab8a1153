import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  /** Becomes `data-do`. */
  does: string;
  onClick(): void;
  icon?: IconName;
  look?: "primary" | "primary big" | "quiet";
  /** The name of a button that shows only its icon. */
  label?: string;
  /** It stays in the tab order, so that focus is not lost. */
  disabled?: boolean;
  expanded?: boolean;
  children?: ComponentChildren;
}

export function Button({ does, onClick, icon, look, label, disabled, expanded, children }: Props) {
  return (
    <button
      type="button"
      class={["button", look, label && "bare"].filter(Boolean).join(" ")}
      data-do={does}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      aria-expanded={expanded}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
