import { Avatar } from "../../board/Avatar.tsx";
import { number, t } from "../../shared/i18n.ts";
import { isNameless } from "../session/names.ts";
import type { Session } from "../session/session.ts";
import { hasStandings, isEven, ranking } from "./ranking.ts";
import "./scoreboard.css";

/** The evening so far, over all its games: the first `most`, and those on this device. */
export function Scoreboard({ session, most }: { session: Session; most: number }) {
  const { members, state: { table } } = session;
  const rows = ranking(members, most, (id) => session.viewpointOf(id));
  const best = rows[0]?.player.points || 1;
  const even = isEven(members);
  if (!hasStandings(members)) return null;
  return (
    <div class="scoreboard" style={{ "--rows": Math.ceil(rows.length / 2) }} data-long={rows.length > 6}>
      <h2>{t("tally", { games: table.games })}</h2>
      <ol class="plain">
        {rows.map(({ player: { id, name, mark, wins, points = 0 }, place }) => (
          <li
            key={id}
            data-mine={Boolean(session.viewpointOf(id))}
            style={{ "--share": even ? 0 : points / best }}
          >
            {!even && <span class="place">{number(place)}</span>}
            <Avatar mark={mark} />
            <span class="name" translate={false}>
              <bdi>{isNameless(name) && session.viewpointOf(id) ? t("you") : name}</bdi>
            </span>
            {!!wins && <span class="wins tag strong">{t("wins", { count: wins })}</span>}
            {!even && <b>{number(points)}</b>}
          </li>
        ))}
      </ol>
      {!even && <p class="muted">{t("tally-help")}</p>}
    </div>
  );
}
