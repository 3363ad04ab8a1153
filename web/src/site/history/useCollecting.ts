import { useEffect } from "preact/hooks";
import type { Session } from "../session/session.ts";

/** Keeps each game of a table on the device as it ends. */
export function useCollecting({ code, state, playersHere }: Session): void {
  const games = playersHere.length ? state.table.games : 0;
  useEffect(() => {
    // If its code cannot be loaded, the home page collects them later.
    if (games) import("./collect.ts").then(({ collect }) => collect(code, games), () => {});
  }, [games]);
}
