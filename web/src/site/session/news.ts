// What has changed at the table that no board shows, in words.

import { t } from "../../shared/i18n.ts";
import type { House, Notice, TableInfo } from "../../shared/protocol.ts";
import { paceInWords, standInOf } from "./house.ts";

/** Of an earlier visit, only the host, the house rules and the last notice are known. */
export type Earlier = Partial<TableInfo> & { notice?: number };

/** Those that came after the notice with this id. On a first visit, none is news. */
export function unseen(notices: Notice[], after = Infinity): Notice[] {
  return notices.filter(({ id }) => id > after);
}

function houseNews(before: House, after: House): string[] {
  const switched = (["chat", "hints"] as const).filter((name) => before[name] !== after[name]);
  const pace = paceInWords(after);
  return [
    ...switched.map((name) => t(after[name] ? `news-${name}-on` : `error-${name}_off`)),
    pace === paceInWords(before) ? "" : t("news-pace", { pace }),
  ];
}

/** `here` has the ids of those on this device. Nobody is told what they did themselves. */
export function newsOf(before: Earlier, after: TableInfo, here: number[]): string[] {
  const isHere = (id?: number | null) => here.includes(id ?? -1);
  const host = after.players.find(({ id }) => id === after.host);
  const notices = unseen(after.notices, before.notice);
  const isBack = notices.some(({ kind, player }) => kind === "host_back" && player === host?.id);
  const newHost = host && before.host !== undefined && before.host !== host.id && !isBack;
  const wasHosting = isHere(before.host);
  const noticed = notices.map(({ kind, player, name }) => {
    if (kind === "host_back") {
      return player === host?.id ? t(isHere(player) ? "news-you-host-again" : "news-host", { name }) : "";
    }
    return isHere(player) || (kind === "removed" && wasHosting) ? "" : t(`news-${kind}`, { name });
  });
  const people = after.players.flatMap(({ id, name, bot, covered }) => {
    const was = before.players?.find((player) => player.id === id);
    if (!isHere(id)) {
      return was && !bot && was.name !== name ? t("news-renamed", { was: was.name, name }) : "";
    }
    if (was?.covered && !covered) return t("news-uncovered", standInOf(after));
    return before.line?.some((player) => player.id === id) ? t("news-seated") : "";
  });
  const queued = after.line.filter(({ id }) => before.line?.every((player) => player.id !== id));
  return [
    newHost
      ? t(isHere(host.id) && here.length === 1 ? "news-you-host" : "news-host", { name: host.name })
      : "",
    ...before.house && !wasHosting ? houseNews(before.house, after.house) : [],
    ...noticed,
    ...people,
    ...isHere(after.host) ? queued.map(({ name }) => t("news-queued", { name })) : [],
  ].filter(Boolean);
}
