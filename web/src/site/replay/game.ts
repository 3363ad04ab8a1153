// A record with all that is needed to show it. Each game's code is fetched only when a record calls for it.

import type { ComponentType } from "preact";
import type { GameModule, ReviewProps } from "../../board/board.ts";
import { withMessages } from "../../shared/i18n.ts";
import type { Replay, TableGame } from "../../shared/protocol.ts";
import { isTableGame, manifestOf } from "../games.ts";
import { replayOf, Unopened } from "./records.ts";

export interface Game {
  name: TableGame;
  record: Blob;
  replay: Replay;
  /** Whose hand is shown. */
  seat: number | null;
  Board: GameModule["Board"];
  Review?: ComponentType<ReviewProps>;
}

export async function openGame(record: Blob, seat: number | null = null): Promise<Game> {
  const replay = await replayOf(record, seat);
  if (!isTableGame(replay.game)) throw new Unopened("no_board", { game: replay.game });
  const manifest = manifestOf(replay.game);
  const [board, review] = await withMessages(Promise.all([manifest.board(), manifest.review?.()]));
  return {
    name: replay.game,
    record,
    replay,
    seat,
    Board: board.default.Board,
    Review: review?.default,
  };
}
