import { useRef } from "preact/hooks";
import type { BoardProps } from "./board.ts";

/** Controls stay in place while a move is on its way, in case it is refused, but send nothing more. */
export function useSteadyMoves({ legal, move, count, seat }: BoardProps): Pick<BoardProps, "legal" | "move"> {
  const last = useRef({ legal, count, seat });
  if (legal.length || count !== last.current.count || seat !== last.current.seat) {
    last.current = { legal, count, seat };
  }
  return { legal: last.current.legal, move: (...chosen) => legal.length && move(...chosen) };
}
