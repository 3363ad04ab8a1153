// The side of the table: every row so far, and the colors that are out of the game.

import { Card, CardBack, ColorChip, Glyph } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { Color, RowView } from "../../shared/protocol.ts";
import { Clue } from "./Clue.tsx";
import { CROSS, TICK } from "./marks.ts";
import { verdictOn, wasGuessed } from "./narration.ts";
import { camps, faceUp, inBoth, namesOf, topicOf, type WordTable } from "./table.ts";

interface RowProps {
  table: WordTable;
  row: RowView;
}

export function Verdict({ table, row }: RowProps) {
  return (
    <span class="match-verdict" data-matched={row.matched}>
      <Glyph path={row.matched ? TICK : CROSS} />
      {verdictOn(table, row)}
    </span>
  );
}

export function Said({ table, row }: RowProps) {
  return (
    <div class="match-said">
      <strong>
        <Clue table={table} row={row} />
      </strong>{" "}
      <small>
        <bdi>{topicOf(table, row)}</bdi>
      </small>
    </div>
  );
}

function Entry({ table, row, index }: RowProps & { index: number }) {
  return (
    <li class="match-entry">
      <span class="match-number">{number(index + 1)}</span>
      <Said table={table} row={row} />
      {row.cards
        ? <Verdict table={table} row={row} />
        : (
          <span class="match-backs" role="img" aria-label={t("match-backs", { count: row.played.length })}>
            {row.played.map((seat) => <CardBack key={seat} mark={table.seats[seat].mark} />)}
          </span>
        )}
      {row.cards && (
        <div class="match-camps">
          {camps(row).map(({ color, seats }) => (
            <span key={color}>
              <ColorChip color={color} />{" "}
              {seats.length === table.view.seats ? t("match-everyone") : namesOf(table, seats)}
            </span>
          ))}
          {wasGuessed(table, row) && <em>{t("match-guessed")}</em>}
        </div>
      )}
    </li>
  );
}

export function Ledger({ table }: { table: WordTable }) {
  const { view } = table;
  if (table.mode === "tv") return null;
  const entries = view.rows.map((row, index) => <Entry key={index} table={table} row={row} index={index} />);
  if (view.game !== "match") {
    return (
      <details class="match-history">
        <summary>{t("match-rows")}</summary>
        <ol class="match-ledger">{entries.toReversed()}</ol>
      </details>
    );
  }
  for (let index = entries.length; index < view.questions; index++) {
    entries.push(
      <li key={index} class="match-entry" data-ahead aria-hidden="true">
        <span class="match-number">{number(index + 1)}</span>
      </li>,
    );
  }
  return <ol class="match-ledger" aria-label={t("match-rows")}>{entries}</ol>;
}

/** In Color Master, how the last row ended stays in sight once it has left the middle of the table. */
export function LastRow({ table }: { table: WordTable }) {
  const row = faceUp(table.view).at(-1);
  if (!row) return null;
  return (
    <p class="match-last">
      <span>{t("master-last-row", { clue: inBoth(table, row) })}</span>
      {row.cards!.map((color, index) => <ColorChip key={index} color={color} />)}
      <Verdict table={table} row={row} />
      {wasGuessed(table, row) && <em>{t("match-guessed")}</em>}
    </p>
  );
}

export function Removed({ colors }: { colors: Color[] }) {
  if (colors.length === 0) return null;
  return (
    <section class="match-removed">
      <h3>{t("match-removed")}</h3>
      <ul>
        {colors.map((color) => (
          <li key={color}>
            <Card color={color} />
          </li>
        ))}
      </ul>
    </section>
  );
}
