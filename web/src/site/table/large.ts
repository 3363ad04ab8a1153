import type { TableInfo } from "../../shared/protocol.ts";

/** A table for a whole room, at which a line or a banner for each player would fill the screen. */
export function isLarge({ max_seats }: TableInfo): boolean {
  return max_seats > 12;
}
