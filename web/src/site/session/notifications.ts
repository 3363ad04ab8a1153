// "Your turn", from a tab in the background, for a player who has asked for it.

import { signal } from "@preact/signals";
import { load, save } from "../../shared/storage.ts";
import { appWorker } from "../app/register.ts";

const KEY = "local.notify";

/** Not over plain HTTP, nor on an iPhone outside an installed app. */
export const canNotify = "Notification" in globalThis && isSecureContext;
export const notifying = signal(canNotify && load(KEY) === true && Notification.permission === "granted");

export async function askForNotifications(wanted: boolean): Promise<void> {
  notifying.value = wanted && await Notification.requestPermission() === "granted";
  save(KEY, notifying.value);
  if (notifying.value) appWorker();
}

/** Gives what takes it down again. Android shows none but a service worker's. */
export function raiseIfHidden(title: string, body: string, tag: string): () => void {
  if (!notifying.value || !document.hidden) return () => {};
  const raised = appWorker().then(async (worker) => {
    await worker?.showNotification(title, { body, tag, data: { url: location.href } });
    return await worker?.getNotifications({ tag });
  }).catch(() => {}); // The permission has been taken back.
  return () => void raised.then((all) => all?.forEach((notification) => notification.close()));
}
