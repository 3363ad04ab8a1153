// What the others did while a player sat out the end of a round, which the table hurries through.

import { listed, t } from "../../shared/i18n.ts";
import { cardsInWords, JOKER_POINTS } from "./cards.ts";
import { type Deed, isTaking } from "./story.ts";
import { sum } from "./scene.ts";
import { signed } from "./words.ts";

interface Doings {
  seat: number;
  draws: number;
  takes: Deed[];
}

/** A round is over when cards are turned up, or when someone who has taken draws or takes again. */
function restOfTheRound(deeds: Deed[]): Deed[] {
  const out = new Set<number>();
  const end = deeds.findIndex(({ kind, seat }) => {
    if (kind === "opening" || (out.has(seat) && (kind === "drawn" || kind === "take"))) return true;
    if (kind === "take") out.add(seat);
  });
  return end < 0 ? deeds : deeds.slice(0, end);
}

/** Empty unless the player's last move, passes aside, was to take a column. */
export function recapOf(story: Deed[], me: number | null): Doings[] {
  const mine = story.findLast((deed) => deed.seat === me && (isTaking(deed) || deed.kind === "place"));
  if (!mine || !isTaking(mine)) return [];
  const since = restOfTheRound(story.slice(story.indexOf(mine))).slice(1)
    .filter((deed) => isTaking(deed) || deed.kind === "place");
  return [...new Set(since.map(({ seat }) => seat))].map((seat) => {
    const own = since.filter((deed) => deed.seat === seat);
    const takes = own.filter(isTaking);
    return { seat, draws: own.length - takes.length, takes };
  });
}

/** A screen that was not there, as before a reload, knows of a take but not of its cards. */
function sawTheCards({ takes }: Doings): boolean {
  return takes.every(({ cards }) => cards.length > 0);
}

function gainOf({ takes }: Doings): string {
  return signed(sum(takes.map(({ gain, kind }) => kind === "joker" ? gain + JOKER_POINTS : gain)));
}

export function doingsInWords(doings: Doings, names: string[]): string {
  const { seat, draws, takes } = doings;
  const cards = takes.flatMap(({ cards }) => cards);
  const took = sawTheCards(doings)
    ? t("co-recap-cards", { cards: cardsInWords(cards), gain: gainOf(doings) })
    : listed(takes.map(({ column }) => t("co-recap-column", { column: column + 1 })));
  return t(takes.length ? "co-recap-took" : "co-recap-drew", { name: names[seat], draws, took });
}

/** For a line that has little room: what the round's last takes were worth. */
export function recapInBrief(recap: Doings[], names: string[]): string | null {
  const takers = recap.filter(({ takes }) => takes.length);
  const gains = takers.map((doings) => `\u2068${names[doings.seat]}\u2069 ${gainOf(doings)}`);
  return gains.length && takers.every(sawTheCards) ? t("co-recap-brief", { gains: listed(gains) }) : null;
}
