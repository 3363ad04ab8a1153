import type { BoardProps } from "../../board/board.ts";
import type { Goal } from "../../mixing/color.ts";
import type { RaceView } from "../../shared/protocol.ts";

/** What every part of the board is given. */
export interface RaceProps extends BoardProps<RaceView> {
  goal: Goal;
  label: string;
  /** By seat. One that the leader has hidden is empty. */
  names: string[];
}
