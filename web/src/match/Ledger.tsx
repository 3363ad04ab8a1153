// The side of the table: every row so far, and the colors that are out of the game.

import { Card, CardBack, ColorChip, Glyph } from "../board/Card.tsx";
import { number, t } from "../shared/i18n.ts";
import type { Color, RowView } from "../shared/protocol.ts";
import { verdictOn, wasGuessed } from "./narration.ts";
import { camps, faceUp, inMyLanguage, namesOf, type Table, topicOf } from "./table.ts";

const TICK = "M9.5 19 2.5 12l2.6-2.6 4.4 4.4 9.4-9.4L21.5 7z";
const CROSS = "M12 9.4 18 3.4 20.6 6l-6 6 6 6-2.6 2.6-6-6-6 6L3.4 18l6-6-6-6L6 3.4z";

interface RowProps {
  table: Table;
  row: RowView;
}

function Verdict({ table, row }: RowProps) {
  return (
    <span class="match-verdict" data-matched={row.matched}>
      <Glyph path={row.matched ? TICK : CROSS} />
      {verdictOn(table, row)}
    </span>
  );
}

function Entry({ table, row, index }: RowProps & { index: number }) {
  return (
    <li class="match-entry">
      <span class="match-number">{number(index + 1)}</span>
      <div class="match-said">
        <strong>
          <bdi>{inMyLanguage(table, row.clue ?? "…")}</bdi>
        </strong>
        <small>
          <bdi>{topicOf(table, row)}</bdi>
        </small>
      </div>
      {row.cards
        ? <Verdict table={table} row={row} />
        : (
          <span class="match-backs" role="img" aria-label={t("match-backs", { count: row.played.length })}>
            {row.played.map((seat) => <CardBack key={seat} seat={seat} />)}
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

export function Ledger({ table }: { table: Table }) {
  const { view } = table;
  const entries = view.rows.map((row, index) => <Entry key={index} table={table} row={row} index={index} />);
  if (view.game === "master") {
    if (table.mode === "tv") return null;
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
  return <ol class="match-ledger" aria-label={t("match-rows")} data-long={view.questions > 6}>{entries}</ol>;
}

/** In Color Master, how the last row ended stays in sight while the next question is played. */
export function LastRow({ table }: { table: Table }) {
  const row = faceUp(table.view).at(-1);
  if (!row || row === table.view.rows.at(-1) || table.turning) return null;
  return (
    <p class="match-last">
      <span>{t("master-last-row", { clue: inMyLanguage(table, row.clue ?? "") })}</span>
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
