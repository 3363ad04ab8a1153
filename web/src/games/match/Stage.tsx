// The middle of the table: the question in play, or the row being revealed.

import { Avatar } from "../../board/Avatar.tsx";
import { Card, CardBack, Glyph } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { Color, MatchView, RowView } from "../../shared/protocol.ts";
import { Confetti } from "./Confetti.tsx";
import { CROSS, TICK } from "./marks.ts";
import { PromptCard } from "./PromptCard.tsx";
import { Rapport } from "./Rapport.tsx";
import { TeamMarker } from "./Standings.tsx";
import { verdictOn, wasGuessed } from "./narration.ts";
import { faceUp, isStray, nameOf, type WordTable } from "./table.ts";

interface RowProps {
  table: WordTable;
  row: RowView;
}

/** A revealed row stays in the middle until the next one takes its place. */
function rowInFocus({ view, turning }: WordTable): number {
  if (turning) return turning.row;
  return view.phase === "reveal" ? Math.max(0, faceUp(view).length - 1) : view.rows.length - 1;
}

function Slot({ table, row, seat, color }: RowProps & { seat: number; color?: Color }) {
  const { view } = table;
  const played = row.played.includes(seat);
  const due = !played && (row.clue !== null || seat === row.asker);
  const { mark, online } = table.seats[seat];
  const away = !played && !online;
  return (
    <li class="match-slot" data-me={seat === table.seat} data-due={due} data-stray={isStray(row, color)}>
      {played
        ? (
          <span class="match-flipper" data-up={color !== undefined}>
            <CardBack mark={mark} />
            {color && <Card color={color} />}
          </span>
        )
        : (
          <span class="match-space" aria-hidden="true">
            {view.game === "match" && <small>{number(seat + 1)}</small>}
            <Avatar mark={mark} />
          </span>
        )}
      {color && <Avatar mark={mark} />}
      <span class="match-name">
        {view.game === "master" && view.phase !== "swap" && <TeamMarker marker={view.players[seat].marker} />}
        <bdi>{nameOf(table, seat)}</bdi>
      </span>
      {away && <small class="match-away">{t("match-offline")}</small>}
      {!color && <span class="visually-hidden">{t(played ? "match-face-down" : "match-to-play")}</span>}
    </li>
  );
}

/** How far the game has come: a pip for each row, which takes its verdict when it is turned. */
function Pips({ view, index }: { view: MatchView; index: number }) {
  return (
    <div class="match-pips" aria-hidden="true">
      {Array.from({ length: view.questions }, (_, at) => {
        const row: RowView | undefined = view.rows[at];
        return (
          <span key={at} data-now={at === index} data-asked={row !== undefined} data-matched={row?.matched}>
            {row?.cards && <Glyph path={row.matched ? TICK : CROSS} />}
          </span>
        );
      })}
    </div>
  );
}

function Outcome({ table, row }: RowProps) {
  return (
    <div class="match-outcome">
      {row.cards && <strong data-matched={row.matched}>{verdictOn(table, row)}</strong>}
      {wasGuessed(table, row) && <p>{t("match-guessed")}</p>}
    </div>
  );
}

export function Stage({ table }: { table: WordTable }) {
  const { view, turning } = table;
  const index = rowInFocus(table);
  const row = view.rows[index];
  if (!row) return null;
  const cards = row.cards ?? turning?.cards ?? [];
  const revealing = view.phase === "reveal" || row.cards !== null;
  const alive = turning !== null && row.cards === null && new Set(cards).size <= 1;
  const place = { row: index + 1, name: nameOf(table, row.asker) };
  return (
    <section
      class="match-stage match-felt cloth"
      data-revealing={revealing}
      data-matched={row.matched}
      data-tense={alive && cards.length === row.players.length - 1}
      style={{ "--players": row.players.length }}
    >
      <header>
        <h3>
          {view.game === "match"
            ? t("match-question", { ...place, rows: view.questions })
            : t("master-question", place)}
        </h3>
        {view.game === "match" && view.questions > 1 && <Pips view={view} index={index} />}
      </header>
      <PromptCard key={`${index} ${row.card} ${row.clue === null}`} table={table} row={row} />
      <ul key={index} class="match-row">
        {row.players.map((seat, at) => (
          <Slot key={seat} table={table} row={row} seat={seat} color={cards[at]} />
        ))}
      </ul>
      {revealing && (
        <footer>
          <Outcome table={table} row={row} />
          {view.game === "match" && <Rapport table={table} />}
        </footer>
      )}
      {row.matched && <Confetti key={`confetti ${index}`} colors={cards} count={18} />}
    </section>
  );
}
