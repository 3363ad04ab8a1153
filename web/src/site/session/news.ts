// What has changed at the table that no board shows, in words.

import { t } from "../../shared/i18n.ts";
import type { House, Notice, PlayerInfo, TableInfo } from "../../shared/protocol.ts";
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

function has(people: PlayerInfo[] | undefined, id: number): boolean {
  return Boolean(people?.some((player) => player.id === id));
}

/** `here` has the ids of those on this device. Nobody is told what they did themselves. */
export function newsOf(before: Earlier, after: TableInfo, here: number[]): string[] {
  const isHere = (id?: number | null) => here.includes(id ?? -1);
  const [then, now] = [before, after].map(({ players = [], line = [] }) => [...players, ...line]);
  const host = now.find(({ id }) => id === after.host);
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
  const people = now.flatMap(({ id, name, bot, covered }) => {
    const was = then.find((player) => player.id === id);
    if (!isHere(id)) {
      return was && !bot && was.name !== name ? t("news-renamed", { was: was.name, name }) : "";
    }
    if (was?.covered && !covered) return t("news-uncovered", standInOf(after));
    return !after.in_progress && has(before.line, id) && has(after.players, id) ? t("news-seated") : "";
  });
  const late = before.in_progress ? now.filter(({ id }) => !has(then, id) && !isHere(id)) : [];
  return [
    newHost
      ? t(isHere(host.id) && here.length === 1 ? "news-you-host" : "news-host", { name: host.name })
      : "",
    ...before.house && !wasHosting ? houseNews(before.house, after.house) : [],
    ...noticed,
    ...people,
    ...isHere(after.host) ? late.map(({ name }) => t("news-late", { name })) : [],
  ].filter(Boolean);
}
