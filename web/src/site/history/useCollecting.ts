import { useEffect } from "preact/hooks";
import { knownTable } from "../memory.ts";
import type { Session } from "../session/session.ts";

/** Keeps each game of a table on the device as it ends. */
export function useCollecting({ code, state: { table: { games } } }: Session): void {
  useEffect(() => {
    if (!games || !knownTable(code)) return;
    // Should this fail, the home page collects them later.
    import("./collect.ts").then(({ collectAll }) => collectAll(code)).catch(() => {});
  }, [games]);
}
