import type { SeatInfo } from "../../board/board.ts";
import type { TableClient } from "./client.ts";
import type { StateMessage } from "../../shared/protocol.ts";
import { isNameless } from "./names.ts";

/** The players of the game on the table, as a board wants them. */
export function seatsOf(client: TableClient): SeatInfo[] {
  const { table, progress, you } = client.state;
  return progress!.seating.map((id) => {
    const player = table.players.find((player) => player.id === id)!;
    const bot = Boolean(player.bot || player.covered || player.left);
    return {
      name: player.name,
      bot,
      online: bot || client.isOnline(player),
      mark: player.mark ?? 0,
      level: player.bot ?? undefined,
      nameless: id === you && client.viewpoints.length === 1 && isNameless(player.name),
    };
  });
}

/** The last finished game, which is reviewed from this player's seat. */
export function replayPath({ table, seat, over }: StateMessage): string {
  return `replay?table=${table.code}${over && seat !== null ? `&player=${seat}` : ""}`;
}
