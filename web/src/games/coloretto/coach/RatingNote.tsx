import { useEffect, useMemo } from "preact/hooks";
import type { BoardProps } from "../../../board/board.ts";
import { number, t } from "../../../shared/i18n.ts";
import type { ColorettoView } from "../../../shared/protocol.ts";
import { countAsLost, rateGame, rivalsOf, spoilRating, suggestedLevel } from "../manifest/rating.ts";
import { signed } from "../words.ts";

type Props = BoardProps<ColorettoView>;

function rivalsAt({ gameId, seat, seats }: Props) {
  return gameId && seat !== null ? rivalsOf(seats.map(({ level }) => level), seat) : null;
}

/** From the player's first take, a game stands as a loss until its end says otherwise: leaving dodges nothing. */
export function useStake(board: Props): void {
  const { view, seat, gameId, guided } = board;
  const rivals = view.phase === "over" ? null : rivalsAt(board);
  const underWay = rivals !== null && (view.round > 1 || view.players[seat!].taken);
  useEffect(() => {
    if (rivals && guided) spoilRating(gameId!);
    else if (underWay) countAsLost(gameId!, rivals);
  }, [underWay]);
}

/** Rates a finished game of one person against bots, and says what came of it. */
export function RatingNote(board: Props) {
  const { view: { players, winners }, seat, gameId, guided } = board;
  const rated = useMemo(() => {
    const [rivals, scores] = [rivalsAt(board), players.map(({ score }) => score)];
    return rivals && !guided ? rateGame(gameId!, { scores, winners }, seat!, rivals) : null;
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
