import type { PlayedGame } from "../../shared/protocol.ts";
import { rateGame, rivalsOf } from "./manifest/rating.ts";

/** A game counts for the rating whether or not its end was seen. */
export default function finished(
  gameId: string,
  { players, yours: [me], scores, winners }: PlayedGame,
): void {
  const rivals = rivalsOf(players.map(({ bot }) => bot), me);
  if (rivals) rateGame(gameId, { scores: scores as number[], winners }, me, rivals);
}
