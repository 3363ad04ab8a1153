import { t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { GameArt } from "../parts/GameArt.tsx";
import type { Session } from "../session/session.ts";
import "./gathering.css";
import { isLarge } from "./large.ts";
import { Players } from "./Players.tsx";

/** The table between games: the game laid out on it, and people around it. */
export function Gathering({ session }: { session: Session }) {
  const { table } = session.state;
  return (
    <section class="gathering" data-ring={!isLarge(table)} data-crowded={session.members.length > 24}>
      <div class="gathering-middle">
        <GameArt key={table.game} game={manifestOf(table.game)} />
        <h2>{t("players-of", { count: session.members.length, most: table.max_seats })}</h2>
      </div>
      <Players session={session} vacancies />
    </section>
  );
}
