import type { ComponentChildren } from "preact";
import "./fold.css";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  title: string;
  icon?: IconName;
  /** What is inside, in one line, so that most people need not open it. */
  gist?: string;
  class?: string;
  children: ComponentChildren;
}

export function Fold({ title, icon, gist, class: name = "", children }: Props) {
  return (
    <details class={`fold ${name}`}>
      <summary>
        {icon && <Icon name={icon} />}
        <span>{title} {gist && <small class="muted">{gist}</small>}</span>
      </summary>
      {children}
    </details>
  );
}
