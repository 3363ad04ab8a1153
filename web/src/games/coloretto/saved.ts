// Coloretto's parts of the save file.

import type { SavedPart } from "../../shared/storage.ts";
import { isKept, type Kept, kept, RATING_KEY, withdrawn } from "./manifest/rating.ts";
import { savedProgress } from "./progress/kept.ts";
import { savedPuzzles } from "./puzzle/days.ts";

const counted = (seen: Kept["seen"]) => seen.filter(([, change]) => change !== null).length;
const endedIn = ({ seen }: Kept) => (gameId: string) =>
  seen.some(([id, , unfinished]) => id === gameId && !unfinished);

/**
 * The rating with more games behind it is drawn towards the other, by the share of all games that only the
 * other has seen. Adding up both devices' changes would count the same climb from 900 twice.
 */
export function mergedRatings(ours: Kept, theirs: Kept): Kept {
  const [one, other] = [withdrawn(ours, endedIn(theirs)), withdrawn(theirs, endedIn(ours))];
  const [longer, shorter] = other.games > one.games ? [other, one] : [one, other];
  const known = new Set(longer.seen.map(([id]) => id));
  // Once old games have been forgotten, only those after one that both remember are surely new.
  const lastShared = shorter.seen.findLastIndex(([id]) => known.has(id));
  const from = counted(longer.seen) === longer.games ? 0 : lastShared < 0 ? Infinity : lastShared;
  const fresh = shorter.seen.slice(from).filter(([id]) => !known.has(id));
  const games = longer.games + counted(fresh);
  const share = games ? counted(fresh) / games : 0;
  const rating = Math.round(longer.rating + (shorter.rating - longer.rating) * share);
  return { version: 1, rating, games, seen: [...longer.seen, ...fresh] };
}

const savedRating: SavedPart<Kept> = {
  key: RATING_KEY,
  name: "rating",
  read: kept,
  isWhole: isKept,
  merged: (theirs) => mergedRatings(kept(), theirs),
  count: () => kept().games,
};

export default [savedRating, savedPuzzles, savedProgress];
