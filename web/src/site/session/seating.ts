import type { SeatInfo } from "../../board/board.ts";
import { markOf } from "../../board/creatures.ts";
import { isNameless } from "./names.ts";
import type { Session } from "./session.ts";

/** The players of the game on the table, as a board wants them. */
export function seatsOf(session: Session): SeatInfo[] {
  const { table, progress, you } = session.state;
  return progress!.seating.map((id) => {
    const player = table.players.find((player) => player.id === id)!;
    const bot = Boolean(player.bot || player.covered || player.left);
    return {
      name: player.name,
      bot,
      online: bot || session.isOnline(player),
      mark: markOf(id, table.players),
      level: player.bot ?? undefined,
      nameless: id === you && session.viewpoints.length === 1 && isNameless(player.name),
    };
  });
}
