import type { OwnGame } from "../../games/manifest.ts";
import { shownNames } from "../session/names.ts";
import { keptGame, pastGames } from "./store.ts";

/** Games on a shared device are left out, since nothing says whose they were. */
export async function ownGames(name?: string): Promise<OwnGame[]> {
  const own = (await pastGames()).filter(({ game, yours }) => game === name && yours.length === 1);
  return own.map(({ code, number, ended, players, yours: [seat] }) => ({
    code,
    number,
    ended,
    seat,
    names: shownNames(players),
    record: async () => (await keptGame({ code, number }))!.record,
  }));
}
