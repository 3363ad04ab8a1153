// The server turns a whole row at once, and bots move on without waiting for anyone to look. The board
// therefore runs a little behind it, and shows a view from which all that has yet to turn is left out.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Color, RowView } from "../../shared/protocol.ts";
import { faceUp, isFull, type WordTable, type WordView } from "./table.ts";

/** In milliseconds. */
const PAUSES = { readClue: 1000, nextCard: 520, lastCard: 1250, outcome: 1400, putAway: 900 };
/** How much of a pause is left when more rows are waiting to be shown. */
const HURRY = 0.7;
/** Color Master goes on meanwhile, so a phone that wakes further behind than this misses the older rows. */
const MOST_BEHIND = 2;

interface Staged extends Pick<WordTable, "view" | "turning"> {
  /** The view is behind the game, so it is too early to move. */
  behind: boolean;
  skip(): void;
}

function pauseAfter(turned: number, cards: Color[]): number {
  if (turned === 0) return PAUSES.readClue;
  if (turned === cards.length) return PAUSES.outcome;
  const allHangsOnIt = turned === cards.length - 1 && new Set(cards.slice(0, turned)).size === 1;
  return allHangsOnIt ? PAUSES.lastCard : PAUSES.nextCard;
}

function faceDownFrom(first: number, rows: RowView[]): RowView[] {
  return rows.map((row, index) => index < first ? row : { ...row, cards: null, matched: null });
}

/** Turns each newly revealed row card by card. */
function useReveal(live: WordView, paced: boolean): Staged {
  const revealed = faceUp(live).length;
  const [{ row, turned }, setStep] = useState({ row: revealed, turned: 0 });
  const skip = () => setStep({ row: revealed, turned: 0 });
  const cards = paced && row < revealed ? live.rows[row].cards : null;
  // Color Master's markers and tokens stay as they were before the row turned.
  const earlier = useRef<WordView[]>([]).current;
  earlier[revealed] = live;

  useEffect(() => {
    if (!cards) return;
    const next = turned < cards.length ? { row, turned: turned + 1 } : { row: row + 1, turned: 0 };
    const timer = setTimeout(setStep, pauseAfter(turned, cards) * (revealed - row > 1 ? HURRY : 1), next);
    return () => clearTimeout(timer);
  }, [row, turned, !cards]);
  useEffect(() => {
    if (!cards) skip();
    else if (live.game === "master" && revealed - row > MOST_BEHIND) {
      setStep({ row: revealed - 1, turned: 0 });
    }
  }, [revealed]);

  if (!cards) return { view: live, turning: null, behind: false, skip };
  const rows = faceDownFrom(turned === cards.length ? row + 1 : row, live.rows);
  const before = earlier.slice(0, row + 1).findLast(Boolean) ?? live;
  const view: WordView = {
    ...before,
    hand: live.hand,
    phase: "reveal",
    rows: live.game === "master" ? rows.slice(0, row + 1) : rows,
  };
  return { view, turning: { row, cards: cards.slice(0, turned) }, behind: true, skip };
}

/** How many rows to show while the last card of the latest is seen to land; null at any other time. */
function useLanding(live: WordView, paced: boolean): number | null {
  const full = live.rows.filter(isFull).length;
  const [seen, setSeen] = useState(full);
  useEffect(() => {
    const timer = setTimeout(setSeen, PAUSES.putAway, full);
    return () => clearTimeout(timer);
  }, [full]);
  return paced && live.game === "match" && seen < full ? full : null;
}

/** Unless `paced`, the view is the live one. */
export function useStaging(live: WordView, paced: boolean): Staged {
  const staged = useReveal(live, paced);
  const landing = useLanding(live, paced);
  if (landing === null || faceUp(live).length > 0) return staged;
  return { ...staged, view: { ...live, phase: "play", rows: live.rows.slice(0, landing) }, behind: true };
}
