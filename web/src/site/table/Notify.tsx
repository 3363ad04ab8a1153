// The switch for notifications, in the menu and beside a slow game. Neither shows where a browser has none.

import { t } from "../../shared/i18n.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notices.tsx";
import { askForNotifications, canNotify, notifying } from "../session/notifications.ts";
import "./notify.css";

async function toggle(): Promise<void> {
  const wanted = !notifying.value;
  await askForNotifications(wanted);
  if (wanted) notify(t(notifying.value ? "notify-on" : "notify-blocked"));
}

export function NotifyButton() {
  if (!canNotify || notifying.value) return null;
  return <Button does="notify" icon="bell" look="quiet" label={t("notify")} onClick={toggle} />;
}

export function NotifySwitch() {
  if (!canNotify) return null;
  return (
    <label class="notify-switch">
      <span>
        {t("notify")} <small class="muted">{t("notify-help")}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        name="notify"
        checked={notifying.value}
        onChange={({ currentTarget: box }) => toggle().then(() => box.checked = notifying.value)}
      />
    </label>
  );
}
