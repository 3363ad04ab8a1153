// How those who played along voted, and who among them reads the table best.

import { ColorChip, Glyph } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { Color } from "../../shared/protocol.ts";
import { Clue } from "./Clue.tsx";
import { TICK } from "./marks.ts";
import type { WordTable } from "./table.ts";
import { readsTheTable, type Voting } from "./votes.ts";

const COLORS_SHOWN = 4;
const READERS_SHOWN = 5;

/** The room's colors for one face-up row, the commonest first. */
function Tally({ table, voting, index }: { table: WordTable; voting: Voting; index: number }) {
  const row = table.view.rows[index];
  const counts = Object.entries(voting.crowd?.tallies[index] ?? {}) as [Color, number][];
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const own = voting.votes[index];
  const shown = counts.filter(([color], place) => place < COLORS_SHOWN || color === own);
  return (
    <li>
      <strong>
        <Clue table={table} row={row} />
      </strong>
      <ul class="match-tally">
        {shown.map(([color, count]) => (
          <li key={color} style={{ "--share": count / total }}>
            <ColorChip color={color} />
            <span class="match-bar" aria-hidden="true" />
            <span>
              {t(color === own ? "match-room-votes-yours" : "match-room-votes", { count })}
              {readsTheTable(row, color) && (
                <span role="img" aria-label={t("match-room-right")}>
                  <Glyph path={TICK} />
                </span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Room({ table, voting }: { table: WordTable; voting: Voting }) {
  const { view } = table;
  const { crowd, votes } = voting;
  const rows = [...view.rows.keys()].filter((index) => view.rows[index].cards && crowd?.tallies[index]);
  if (!crowd || !rows.length) return null;
  const everyRow = view.phase === "over" && view.game === "match" && table.mode !== "tv";
  const own = rows.filter((index) => votes[index]);
  const right = own.filter((index) => readsTheTable(view.rows[index], votes[index])).length;
  const best = crowd.best.slice(0, READERS_SHOWN);
  return (
    <section class="match-room">
      <h3>{t("match-room", { count: crowd.voters })}</h3>
      <ol class="match-tallies">
        {rows.slice(everyRow ? 0 : -1).map((index) => (
          <Tally key={index} table={table} voting={voting} index={index} />
        ))}
      </ol>
      {best.length > 0 && <h3>{t("match-room-best")}</h3>}
      <ol class="match-readers">
        {best.map((reader, place) => (
          <li key={place}>
            <span class="match-number">
              {number(best.findIndex(({ right }) => right === reader.right) + 1)}
            </span>
            <bdi>{reader.name}</bdi>
            <span>{t("match-room-score", { right: reader.right, votes: reader.votes })}</span>
          </li>
        ))}
      </ol>
      {own.length > 0 && <p>{t("match-room-own", { right, votes: own.length })}</p>}
    </section>
  );
}
