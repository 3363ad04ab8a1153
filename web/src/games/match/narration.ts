// The game in sentences, for the eye and for a screen reader alike.

import type { Missed } from "../../board/board.ts";
import { moverName, type Told, youWon } from "../../board/subjects.ts";
import { colorName } from "../../board/palette.ts";
import { listed, t } from "../../shared/i18n.ts";
import type { RowView } from "../../shared/protocol.ts";
import {
  camps,
  caveat,
  faceUp,
  inBoth,
  isFull,
  nameOf,
  namesOf,
  strays,
  type Telling,
  topicOf,
  type WordTable,
  type WordView,
} from "./table.ts";

export function describe(table: Telling, event: Told): string | null {
  const name = "seat" in event ? moverName(nameOf(table, event.seat), event.standIn) : "";
  switch (event.type) {
    case "remove":
      return t("match-did-remove", {
        colors: listed(event.colors.map(colorName)),
      });
    case "markers":
      return t("master-did-deal");
    case "prompt": {
      // A card that was replaced at once is in no row.
      const row = table.view.rows.findLast(({ card }) => card === event.card);
      return row
        ? t("match-did-prompt", { name: nameOf(table, row.asker), topic: topicOf(table, row) })
        : null;
    }
    case "redraw":
      return t("match-did-redraw", { name });
    case "clue": {
      const given = { clue: event.text, asker: event.seat };
      const row = table.view.rows.findLast(({ clue, asker }) => clue === given.clue && asker === given.asker);
      return t("match-did-clue", { name, clue: inBoth(table, row ?? given) });
    }
    case "face_down":
      return t("match-did-play", { name });
    case "reveal":
      return t("match-did-reveal", { name });
    case "keep":
      return t("master-did-keep", { name });
    case "swap":
      return t("master-did-swap", { name, pair: namesOf(table, event.between) });
  }
  return null;
}

/** The same for a screen reader, with what the prompt card says of a clue's translation. */
export function announce(table: WordTable, event: Told): string | null {
  const note = event.type === "clue" && table.live && caveat(table, table.view.rows.at(-1)!);
  return note ? `${describe(table, event)} ${note}` : describe(table, event);
}

/** What has just happened. The prompt card speaks for itself. */
export function latest(table: WordTable): string | null {
  const { view, recent, turning } = table;
  const event = recent.findLast(({ type }) => type !== "prompt");
  if (!event || turning) return null;
  if (event.type !== "face_down" || view.phase === "play") return describe(table, event);
  return t("match-did-finish", { row: view.rows.findLastIndex(isFull) + 1 });
}

export function wasGuessed(table: Telling, row: RowView): boolean {
  return row.cards !== null && table.guessed.includes(row.clue ?? "");
}

/** A face-up row's verdict in a word or two. */
export function verdictOn(table: Telling, row: RowView): string {
  if (row.matched) return t(table.view.game === "master" ? "master-scored" : "match-matched");
  return t(strays(row) === 1 && row.players.length > 2 ? "match-one-off" : "match-missed");
}

export function outcome(table: Telling, row: RowView): string {
  const cards = camps(row).map(({ color, seats }) =>
    t("match-camp", { color: colorName(color), names: namesOf(table, seats) })
  );
  const said = t("match-outcome", {
    clue: inBoth(table, row),
    cards: cards.join(" "),
    verdict: verdictOn(table, row),
  });
  return wasGuessed(table, row) ? `${said} ${t("match-guessed")}` : said;
}

/** The topic is left to the board, which has the prompt cards. */
export function retell({ frames, ...missed }: Missed<WordView>): string[] {
  return frames.slice(1).flatMap(({ view, events }, place) => {
    const table = { ...missed, view, guessed: [], deck: null };
    const moves = events.filter((event) => "seat" in event).flatMap((move) => describe(table, move) ?? []);
    return [
      ...moves,
      ...faceUp(view).slice(faceUp(frames[place].view).length).map((row) => outcome(table, row)),
    ];
  });
}

/** Who won, and then how or by how much. */
export function result(table: WordTable): string[] {
  const { view } = table;
  if (view.game === "master") {
    const [count, points] = [view.winners.length, view.scores[view.winners[0]]];
    return [
      youWon(view.winners, table.seats) ?? t("master-won", { names: namesOf(table, view.winners), count }),
      t(`master-by-${view.decided_by}`, { points }),
    ];
  }
  if (view.winners.length) return [t("match-won"), t("match-won-detail")];
  const cards = view.rows.reduce((sum, row) => sum + strays(row), 0);
  return [
    t(cards <= 2 && view.scores[0] > 0 ? "match-lost-narrowly" : "match-lost"),
    t("match-lost-detail", { matched: view.scores[0], rows: view.rows.length, cards }),
  ];
}

/** Whose turn it is, and to do what. */
export function status(table: WordTable): string {
  const { view, mine, turning } = table;
  if (turning) return t("match-turning", { row: turning.row + 1 });
  const args = { name: nameOf(table, view.asker), row: faceUp(view).length + 1 };
  switch (view.phase) {
    case "over":
      return result(table)[0];
    case "deal":
    case "prompt":
      return t("match-dealing");
    case "play": {
      if (mine) return t("match-your-play");
      const { players, played } = view.rows.at(-1)!;
      const late = players.filter((seat) => !played.includes(seat));
      if (late.length === 0) return t("match-row-full");
      return late.length > 3
        ? t("match-awaits-many", { count: late.length })
        : t("match-awaits-play", { names: namesOf(table, late) });
    }
  }
  return mine ? t(`match-your-${view.phase}`, args) : t(`match-awaits-${view.phase}`, args);
}
