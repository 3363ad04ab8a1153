// The table as it lies when the game is over.

import { Avatar } from "../../board/Avatar.tsx";
import { Card, ColorChip, Glyph } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { MasterView, RowView } from "../../shared/protocol.ts";
import { breadth } from "./breadth.ts";
import { Confetti } from "./Confetti.tsx";
import { rapportInWords } from "./ending.ts";
import { LastRow, Said, Verdict } from "./Ledger.tsx";
import { CROSS, TICK } from "./marks.ts";
import { wasGuessed } from "./narration.ts";
import { drawPicture } from "./picture.ts";
import { Highlights, Rapport } from "./Rapport.tsx";
import { Share } from "./Share.tsx";
import { Tokens } from "./Standings.tsx";
import { inMyLanguage, isLong, isStray, nameOf, type WordTable } from "./table.ts";
import "./finale.css";
import "./television-finale.css";

function Line({ table, row, index }: { table: WordTable; row: RowView; index: number }) {
  // A television does not scroll, so a long game's cards are shown small.
  const Face = table.mode === "tv" && isLong(table.view) ? ColorChip : Card;
  return (
    <li class="match-line" data-matched={row.matched} style={{ "--order": index }}>
      <div class="match-line-head" style={{ "--breadth": breadth(inMyLanguage(table, row)) }}>
        <Said table={table} row={row} />
        <Verdict table={table} row={row} />
        {wasGuessed(table, row) && <em>{t("match-guessed")}</em>}
      </div>
      <ul class="match-columns">
        {row.cards!.map((color, seat) => (
          <li key={seat} data-stray={isStray(row, color)}>
            <span class="visually-hidden">{nameOf(table, seat)}</span> <Face color={color} />
          </li>
        ))}
      </ul>
    </li>
  );
}

/** Every card of Color Match, a column for each player, so that it is plain where the game was lost. */
function Tableau({ table }: { table: WordTable }) {
  const { rows, seats } = table.view;
  return (
    <div class="match-tableau" style={{ "--players": seats, "--rows": rows.length }}>
      <div class="match-columns" aria-hidden="true">
        {table.seats.map(({ name, mark }, seat) => (
          <div key={seat} class="match-player-head" data-me={seat === table.seat}>
            <Avatar mark={mark} />
            <bdi>{name}</bdi>
          </div>
        ))}
      </div>
      <ol aria-label={t("match-rows")}>
        {rows.map((row, index) => <Line key={index} table={table} row={row} index={index} />)}
      </ol>
    </div>
  );
}

/** The cards that a tie was tested on, up to the one that settled it. */
const TIE_CARDS = {
  points: [],
  gold: ["gold"],
  silver: ["gold", "silver"],
  tokens: ["gold", "silver"],
  shared: ["gold", "silver"],
} as const;

/** Color Master's scores, best first, with the column that decided marked. */
function ScoreSheet({ table }: { table: WordTable<MasterView> }) {
  const { players, scores, winners, decided_by } = table.view;
  const rank = (seat: number) => scores[seat] + Number(winners.includes(seat));
  const order = [...players.keys()].sort((one, other) => rank(other) - rank(one));
  const tieCards = TIE_CARDS[decided_by!];
  const marked = (column: string) => ({ "data-decided": column === decided_by });
  return (
    <table class="match-sheet" aria-label={t("master-standings")}>
      <thead>
        <tr>
          <th scope="col">{t("master-column-player")}</th>
          <th scope="col" {...marked("tokens")}>{t("master-column-tokens")}</th>
          <th scope="col">{t("master-column-bonus")}</th>
          <th scope="col" {...marked("points")}>{t("master-column-points")}</th>
          {tieCards.map((color) => (
            <th key={color} scope="col" {...marked(color)}>
              <ColorChip color={color} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {order.map((seat) => {
          const { front, tokens, bonus } = players[seat];
          const tied = scores[seat] === scores[winners[0]];
          return (
            <tr key={seat} data-won={winners.includes(seat)}>
              <th scope="row">
                <Avatar mark={table.seats[seat].mark} />
                <bdi>{nameOf(table, seat)}</bdi>{" "}
                {winners.includes(seat) && <span class="match-tag">{t("master-winner")}</span>}
                <small>{t("master-cards", { count: front.length })}</small>
              </th>
              <td {...marked("tokens")}>
                <Tokens tokens={tokens} />
                <span class={tokens.length ? "visually-hidden" : undefined}>
                  {number(scores[seat] - bonus)}
                </span>
              </td>
              <td>{bonus > 0 && number(bonus, { signDisplay: "always" })}</td>
              <td class="match-total" {...marked("points")}>{number(scores[seat])}</td>
              {tieCards.map((color) => (
                <td key={color} {...marked(color)}>
                  {tied && (
                    <span role="img" aria-label={t(front.includes(color) ? "master-played" : "master-held")}>
                      <Glyph path={front.includes(color) ? CROSS : TICK} />
                    </span>
                  )}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export default function Finale({ table }: { table: WordTable }) {
  const { view } = table;
  const matches = view.rows.flatMap((row) => row.matched ? row.cards![0] : []);
  return (
    <>
      <section class="match-finale match-felt cloth">
        <div class="match-summary">
          {view.game === "match" && <Rapport table={table} />}
          <Highlights table={table} />
        </div>
        <div class="match-result">
          {view.game !== "master" ? <Tableau table={table} /> : (
            <>
              <ScoreSheet table={{ ...table, view }} />
              <LastRow table={table} />
            </>
          )}
        </div>
        {view.winners.length > 0 && <Confetti colors={matches} count={60} />}
      </section>
      {view.game === "match" && table.mode !== "tv" && (
        <Share
          name="huetable-color-match.png"
          alt={`${t("match-picture-alt")} ${rapportInWords(table)}`}
          draw={() => drawPicture(table)}
        />
      )}
    </>
  );
}
