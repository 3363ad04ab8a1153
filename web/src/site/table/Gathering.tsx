import { t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { GameArt } from "../parts/GameArt.tsx";
import type { Session } from "../session/session.ts";
import "./gathering.css";
import { isLarge } from "./large.ts";
import { Players } from "./Players.tsx";

/** The table between games: the game laid out on it, and people around it, or in a row if it is `compact`. */
export function Gathering({ session, compact }: { session: Session; compact?: boolean }) {
  const { seated, state: { table } } = session;
  return (
    <section class="gathering" data-ring={!compact && !isLarge(table)} data-crowded={seated.length > 24}>
      <div class="gathering-middle">
        <GameArt key={table.game} game={manifestOf(table.game)} />
        <h2>
          {table.line.length
            ? t("playing-next")
            : t("players-of", { count: seated.length, most: table.max_seats })}
        </h2>
      </div>
      <Players session={session} vacancies={!compact} />
    </section>
  );
}
