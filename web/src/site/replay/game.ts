// A record with all that is needed to show it. Each game's code is fetched only when a record calls for it.

import type { GameModule } from "../../board/board.ts";
import type ReviewPanel from "../../coloretto/Review.tsx";
import type { Replay } from "../../shared/protocol.ts";
import { replayOf, Unopened } from "./records.ts";

export interface Game {
  record: Blob;
  replay: Replay;
  /** Whose hand is shown. */
  seat: number | null;
  Board: GameModule["Board"];
  Review?: typeof ReviewPanel;
}

async function partsOf(game: string): Promise<Pick<Game, "Board" | "Review">> {
  if (game !== "coloretto") return (await import("../../match/index.ts")).default;
  const [board, review] = await Promise.all([
    import("../../coloretto/index.ts"),
    import("../../coloretto/Review.tsx"),
  ]);
  return { Board: board.default.Board, Review: review.default };
}

export async function openGame(record: Blob, seat: number | null = null): Promise<Game> {
  const replay = await replayOf(record, seat);
  if (replay.game === "mixer") throw new Unopened("no_board");
  return { record, replay, seat, ...await partsOf(replay.game) };
}
