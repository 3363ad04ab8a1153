import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { muted, setMuted } from "../../board/sound.ts";
import { t } from "../../shared/i18n.ts";
import { Preferences } from "../../shared/Preferences.tsx";
import logo from "../icon.svg";
import { Button } from "./Button.tsx";

/** The top of every page: the way home, the page's name, and its tools. */
export function Bar({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <header class="bar">
      <a class="button quiet bare" href="./" aria-label={t("home")}>
        <img src={logo} alt="" width="32" height="32" />
      </a>
      {title ? <h1 class="bar-title" tabIndex={-1}>{title}</h1> : <span class="bar-title" />}
      {children}
    </header>
  );
}

/** Language, theme and sound. */
export function Comfort() {
  const [silent, setSilent] = useState(muted);
  function toggle(): void {
    setMuted(!silent);
    setSilent(!silent);
  }
  return (
    <div class="row comfort">
      <Preferences />
      <Button
        does="mute"
        icon={silent ? "muted" : "sound"}
        label={t(silent ? "unmute" : "mute")}
        onClick={toggle}
      />
    </div>
  );
}
