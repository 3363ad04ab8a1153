// What the others did while a player sat out the end of a round, which the table hurries through.

import { listed, t } from "../../shared/i18n.ts";
import { cardsInWords, JOKER_POINTS } from "./cards.ts";
import { type Deed, isTaking } from "./story.ts";
import { sum } from "./table.ts";
import { signed } from "./words.ts";

interface Doings {
  seat: number;
  draws: number;
  takes: Deed[];
}

/** Empty unless the player's last move, passes aside, was to take a column. */
export function recapOf(story: Deed[], me: number | null): Doings[] {
  const mine = story.findLast((deed) => deed.seat === me && (isTaking(deed) || deed.kind === "place"));
  if (!mine || !isTaking(mine)) return [];
  const since = story.filter((deed) =>
    deed.index > mine.index && deed.round === mine.round && (isTaking(deed) || deed.kind === "place")
  );
  return [...new Set(since.map(({ seat }) => seat))].map((seat) => {
    const own = since.filter((deed) => deed.seat === seat);
    const takes = own.filter(isTaking);
    return { seat, draws: own.length - takes.length, takes };
  });
}

function gainOf({ takes }: Doings): string {
  return signed(sum(takes.map(({ gain, kind }) => kind === "joker" ? gain + JOKER_POINTS : gain)));
}

export function doingsInWords(doings: Doings, names: string[]): string {
  const { seat, draws, takes } = doings;
  const cards = takes.flatMap(({ cards }) => cards);
  const details = { name: names[seat], draws, cards: cardsInWords(cards), gain: gainOf(doings) };
  return t(cards.length ? "co-recap-took" : "co-recap-drew", details);
}

/** For a line that has little room: what the round's last takes were worth. */
export function recapInBrief(recap: Doings[], names: string[]): string | null {
  const takers = recap.filter(({ takes }) => takes.length);
  const gains = takers.map((doings) => `\u2068${names[doings.seat]}\u2069 ${gainOf(doings)}`);
  return gains.length ? t("co-recap-brief", { gains: listed(gains) }) : null;
}
