import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import { ignoreSecondTap } from "./secondTap.ts";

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
  /** Pressing it takes it away, so a double tap must count once. */
  once?: boolean;
  children?: ComponentChildren;
}

export function Button({ does, onClick, icon, look, label, disabled, expanded, once, children }: Props) {
  function press(event: MouseEvent): void {
    if (once) ignoreSecondTap(event);
    onClick();
  }
  return (
    <button
      type="button"
      class={["button", look, label && "bare"].filter(Boolean).join(" ")}
      data-do={does}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      aria-expanded={expanded}
      onClick={disabled ? undefined : press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
