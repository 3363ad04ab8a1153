// A guided game is a table's first, against bots, opened with `?guide`. The boards give the tips.

import { manifestOf } from "../games.ts";
import type { Session } from "../session/session.ts";

export function isGuided(session: Session): boolean {
  return new URLSearchParams(location.search).has("guide") && session.state.progress?.deal === 1;
}

export function hasLearned(session: Session): boolean {
  const { table, view, over } = session.state;
  return isGuided(session) && !over && Boolean(manifestOf(table.game).guide?.isLearned?.(view!));
}
