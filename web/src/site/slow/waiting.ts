import { manifestOf } from "../games.ts";
import type { Session } from "../session/session.ts";

/** The names of those that this device's players wait for: to move, or in the lobby to start. */
export function awaitedElsewhere(session: Session): string[] {
  const { table, progress } = session.state;
  if (progress && !session.host && manifestOf(table.game).isPlayedApart?.(table.options)) return [];
  const ids = progress ? session.awaited : [table.host];
  if (!session.peopleHere.length || ids.some((id) => session.viewpointOf(id))) return [];
  return session.members.filter(({ id, bot, covered }) => ids.includes(id) && !bot && !covered)
    .map(({ name }) => name);
}
