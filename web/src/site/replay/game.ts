// A record with all that is needed to show it. Each game's code is fetched only when a record calls for it.

import type { GameModule } from "../../board/board.ts";
import type ReviewPanel from "../../games/coloretto/Review.tsx";
import type { Replay, TableGame } from "../../shared/protocol.ts";
import { GAMES } from "../games.ts";
import { replayOf, Unopened } from "./records.ts";

export interface Game {
  record: Blob;
  replay: Replay;
  /** Whose hand is shown. */
  seat: number | null;
  Board: GameModule["Board"];
  Review?: typeof ReviewPanel;
}

async function partsOf(game: TableGame): Promise<Pick<Game, "Board" | "Review">> {
  const [board, review] = await Promise.all([
    GAMES[game].load(),
    game === "coloretto" ? import("../../games/coloretto/Review.tsx") : null,
  ]);
  return { Board: board.default.Board, Review: review?.default };
}

export async function openGame(record: Blob, seat: number | null = null): Promise<Game> {
  const replay = await replayOf(record, seat);
  if (replay.game === "mixer") throw new Unopened("no_board");
  return { record, replay, seat, ...await partsOf(replay.game as TableGame) };
}
