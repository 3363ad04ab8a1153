// How each table stands for this device's players, and the order that follows from it.

import type { TableSummary } from "../../shared/protocol.ts";
import type { KnownTable } from "../memory.ts";
import type { KeptSummaries } from "./summaries.ts";

/** In the order of the list. A table is `unknown` until the server has answered. */
const STATES = ["turn", "covered", "waiting", "lobby", "moved", "unknown", "over"] as const;

export interface Standing {
  known: KnownTable;
  summary?: TableSummary;
  state: typeof STATES[number];
  /** When the turn runs out, in milliseconds since 1970. */
  deadline?: number;
  /** Whether anyone plays here from another device. */
  withOthers: boolean;
}

function stateOf({ over, in_progress, you, awaited, players }: TableSummary): Standing["state"] {
  const yours = players.filter(({ id }) => you.includes(id));
  if (!in_progress) return over ? "over" : "lobby";
  if (yours.some(({ id, covered }) => !covered && awaited.includes(id))) return "turn";
  return yours.some(({ covered }) => covered) ? "covered" : "waiting";
}

/** In each state, the nearest deadline comes first, then tables with other people, then the latest visited. */
export function standings(tables: KnownTable[], kept: KeptSummaries): Standing[] {
  return tables.flatMap((known): Standing[] => {
    const { at = 0, summary, missedSince, moved } = kept[known.code] ?? {};
    if (known.gone || !known.tokens.length) return [];
    if (missedSince !== undefined && at >= known.seen) {
      return moved ? [{ known, state: "moved", withOthers: false }] : [];
    }
    if (!summary) return [{ known, state: "unknown", withOthers: false }];
    return [{
      known,
      summary,
      state: stateOf(summary),
      deadline: summary.seconds_left === null ? undefined : at + summary.seconds_left * 1000,
      withOthers: summary.players.some(({ id, bot, left }) => !bot && !left && !summary.you.includes(id)),
    }];
  }).sort((one, other) =>
    STATES.indexOf(one.state) - STATES.indexOf(other.state) ||
    (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE) ||
    Number(other.withOthers) - Number(one.withOthers) ||
    other.known.seen - one.known.seen
  );
}

/** In the largest unit of which there are at least two, rounded so as to promise no time that is not there. */
export function timeLeft(ms: number): { unit: "days" | "hours" | "minutes"; count: number } {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  if (minutes >= 48 * 60) return { unit: "days", count: Math.floor(minutes / (24 * 60)) };
  return minutes >= 120
    ? { unit: "hours", count: Math.floor(minutes / 60) }
    : { unit: "minutes", count: minutes };
}
