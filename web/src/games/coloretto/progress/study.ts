// Going over the games that this device has finished, whether or not their reviews were ever opened.

import { useEffect, useState } from "preact/hooks";
import type { OwnGame, PageProps } from "../../manifest.ts";
import { type Failure, requestReview } from "../coach/request.ts";
import { findingsOf, LATEST_GAMES } from "./habits.ts";
import { isKnown, keepStudied } from "./kept.ts";

/** How many games are still to be gone over, or why they were not. Null until that is known. */
type Standing = number | Failure | null;

async function study(own: OwnGame[], signal: AbortSignal, tell: (standing: Standing) => void): Promise<void> {
  const unread = own.slice(0, LATEST_GAMES).filter((game) => !isKnown(game));
  let failure: Failure | undefined;
  for (const [done, { code, number, ended, seat, record }] of unread.entries()) {
    tell(unread.length - done);
    const review = await requestReview(await record(), signal);
    if (signal.aborted) return;
    if (review === "busy") return tell(review);
    // One record that cannot be read must not hold up the others.
    if (review === "failed") failure = review;
    else keepStudied({ code, number, ended, ...findingsOf(review, seat) });
  }
  tell(failure ?? 0);
}

export function useStudy({ ownGames }: PageProps): [Standing, () => void] {
  const [standing, setStanding] = useState<Standing>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    ownGames().then((own) => study(own, leaving.signal, setStanding));
    return () => leaving.abort();
  }, [tries]);
  return [standing, () => setTries(tries + 1)];
}
