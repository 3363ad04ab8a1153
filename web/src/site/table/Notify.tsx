// The switch for notifications, in the menu and beside a slow game. Neither shows where a browser has none.

import { t } from "../../shared/i18n.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notices.tsx";
import { askForNotifications, canNotify, notifying } from "../session/notifications.ts";
import { Switch } from "./Switch.tsx";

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
    <Switch
      name="notify"
      label={t("notify")}
      help={t("notify-help")}
      on={notifying.value}
      onChange={(box) => toggle().then(() => box.checked = notifying.value)}
    />
  );
}
