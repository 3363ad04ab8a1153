import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  title: string;
  icon?: IconName;
  /** What is inside, in one line, so that most people need not open it. */
  gist?: string;
  class?: string;
  open?: boolean;
  /** For content that is fetched when it is first wanted. */
  onOpen?(): void;
  /** With none, the line says all and does not open. */
  children?: ComponentChildren;
}

export function Fold({ title, icon, gist, class: name = "", open, onOpen, children }: Props) {
  const line = (
    <>
      {icon && <Icon name={icon} />}
      <span>{title} {gist && <small class="muted">{gist}</small>}</span>
    </>
  );
  if (!children) {
    return (
      <div class={`fold ${name}`}>
        <p class="fold-line">{line}</p>
      </div>
    );
  }
  return (
    <details class={`fold ${name}`} open={open} onToggle={onOpen}>
      <summary class="fold-line">{line}</summary>
      {children}
    </details>
  );
}
