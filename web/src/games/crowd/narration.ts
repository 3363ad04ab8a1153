// Color Crowd in words: for the reveal, a screen reader, a first game and a player who was away.

import type { Missed } from "../../board/board.ts";
import { colorName } from "../../board/palette.ts";
import { listed, t } from "../../shared/i18n.ts";
import type { CrowdView } from "../../shared/protocol.ts";
import { camps, inBoth, nameOf, namesOf, type Telling, topicOf, type WordTable } from "../match/table.ts";
import { type Room, roundInWords } from "../rounds/room.ts";

/** What every part of the board is given. */
export type Crowd = Room<CrowdView> & WordTable<CrowdView>;
type Told = Telling & { view: CrowdView };

/** More who stand alone than this are counted, not named. */
const ORIGINALS = 3;

export function tally({ done, seats }: CrowdView): string {
  return t("crowd-tally", { count: done.length, all: seats });
}

/** The closed round: its crowd, what became of its asker, and who stood alone against a crowd. */
export function outcome(table: Told): string[] {
  const { rows, crowds, earned } = table.view;
  const [row, colors] = [rows.at(-1)!, crowds.at(-1)!];
  if (!colors.length) return [t("crowd-none")];
  const name = nameOf(table, row.asker);
  const asker = row.matched ? "crowd-too-easy" : earned![row.asker] ? "crowd-doubled" : null;
  const alone = camps(row).filter(({ seats }) => seats.length === 1);
  return [
    t(row.matched ? "crowd-all" : "crowd-said", {
      colors: listed(colors.map(colorName)),
      count: colors.length,
    }),
    asker && row.players.includes(row.asker) ? t(asker, { name }) : "",
    alone.length === 1
      ? t("crowd-original", { name: nameOf(table, alone[0].seats[0]), color: colorName(alone[0].color) })
      : alone.length > ORIGINALS
      ? t("crowd-many-originals", { count: alone.length })
      : alone.length
      ? t("crowd-originals", { names: namesOf(table, alone.map(({ seats }) => seats[0])) })
      : "",
  ].filter(Boolean);
}

/** Who is awaited while the asker thinks. */
export function asking(crowd: Crowd): string {
  const { view, seat } = crowd;
  return view.asker === seat ? t("crowd-you-ask") : t("crowd-asks", { name: nameOf(crowd, view.asker) });
}

export function announcement(crowd: Crowd): string {
  const { view, seat } = crowd;
  const row = view.rows.at(-1)!;
  if (view.earned) {
    return [...outcome(crowd), seat === null ? "" : t("rounds-earned", { points: view.earned[seat] ?? 0 })]
      .join(" ");
  }
  if (view.phase === "clue") return `${roundInWords(view)}: ${topicOf(crowd, row)}. ${asking(crowd)}`;
  if (view.done.includes(seat!)) return t(view.mine ? "crowd-played" : "rounds-skipped");
  return t("crowd-clue", { name: nameOf(crowd, view.asker), clue: inBoth(crowd, row) });
}

export function retell({ frames, ...missed }: Missed<CrowdView>): string[] {
  return frames.slice(1).filter(({ view }) => view.phase === "reveal").map(({ view }) => {
    const table = { ...missed, view, guessed: [], deck: null };
    const clue = t("crowd-clue", {
      name: nameOf(table, view.asker),
      clue: inBoth(table, view.rows.at(-1)!),
    });
    return [clue, ...outcome(table)].join(" ");
  });
}

export function tip({ view, seat }: Crowd): string {
  if (view.earned) return t(view.round === 1 ? "crowd-tip-points" : "rounds-tip-last");
  if (view.phase === "clue") return t(view.asker === seat ? "crowd-tip-ask" : "crowd-tip-wait");
  return t("crowd-tip-play");
}
