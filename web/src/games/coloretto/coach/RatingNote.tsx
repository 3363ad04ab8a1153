import { useMemo } from "preact/hooks";
import type { BoardProps } from "../../../board/board.ts";
import { number, t } from "../../../shared/i18n.ts";
import type { ColorettoView } from "../../../shared/protocol.ts";
import { rateGame, suggestedLevel } from "../manifest/rating.ts";
import { signed } from "../words.ts";

/** Rates a finished game of one person against bots, and says what came of it. */
export function RatingNote({ view, seat, seats, gameId, guided }: BoardProps<ColorettoView>) {
  const rated = useMemo(() => {
    const rivals = seats.flatMap(({ level }, other) => level ? [{ level, seat: other }] : []);
    if (!gameId || guided || seat === null || rivals.length < seats.length - 1) return null;
    return rateGame(gameId, view, seat, rivals);
  }, []);
  if (!rated) return null;
  if (rated.change === null) return <p class="co-rating muted">{t("co-rating-hinted")}</p>;
  return (
    <p class="co-rating">
      {t("co-rating-after", {
        rating: number(rated.rating, { useGrouping: false }),
        change: signed(rated.change),
        level: t(`level-${suggestedLevel(rated.rating)}`),
      })}
    </p>
  );
}
