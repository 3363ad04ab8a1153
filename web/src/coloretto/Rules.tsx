// The rule book's page for this table. Its figures are text for the reader: play never depends on them.

import type { RulesProps } from "../board/board.ts";
import { number, t } from "../shared/i18n.ts";
import type { Card, ClassicOptions, ColumnsOptions } from "../shared/protocol.ts";
import { AnyCard } from "./art.tsx";
import { COLORS } from "./table.ts";
import { signed } from "./words.ts";

const POINTS = { columns: [1, 3, -1, -3, -6, -10], brown: [1, 3, 6, 10, 15, 21], gray: [1, 4, 8, 7, 6, 5] };

interface Page {
  intro: string;
  cards: Card[];
  turn: (string | false)[];
  round: string[];
  points: number[];
  scoring: string[];
}

function columnsPage({ rounds, scoring = "final", column_limit }: ColumnsOptions, seats: number): Page {
  return {
    intro: t("co-rules-columns"),
    cards: [...COLORS.slice(0, 5), "plus2", "joker"],
    turn: [
      column_limit ? t("co-rules-draw-limit", { limit: column_limit }) : t("co-rules-draw"),
      t("co-rules-take"),
      t("co-rules-joker", { jokers: seats < 4 ? 2 : 1 }),
    ],
    round: [
      t("co-rules-columns-start", { rounds: rounds ?? (seats < 5 ? 3 : 2), columns: seats + 1 }),
      t("co-rules-columns-end"),
    ],
    points: POINTS.columns,
    scoring: [t("co-rules-columns-points"), t(`co-scoring-${scoring}`), t("co-rules-columns-win")],
  };
}

function classicPage({ side = "brown", golden_joker = false }: ClassicOptions, seats: number): Page {
  return {
    intro: t("co-rules-classic"),
    cards: [...COLORS.slice(0, seats + 3), "plus2", "joker", ...golden_joker ? ["golden" as const] : []],
    turn: [
      seats === 2 ? t("co-rules-draw-two") : t("co-rules-draw-limit", { limit: 3 }),
      t("co-rules-take"),
      golden_joker && t("co-rules-golden"),
    ],
    round: [t(seats === 2 ? "co-rules-classic-end-two" : "co-rules-classic-end"), t("co-last-card-lies")],
    points: POINTS[side],
    scoring: [t("co-rules-classic-points"), t("co-scoring-classic"), t("co-rules-classic-win")],
  };
}

function Points({ points }: { points: number[] }) {
  return (
    <table class="co-sheet">
      <tbody>
        <tr>
          <th scope="row">{t("co-rules-cards-of-a-color")}</th>
          {points.map((_, index) => <td key={index}>{number(index + 1)}</td>)}
        </tr>
        <tr data-total>
          <th scope="row">{t("co-rules-worth")}</th>
          {points.map((worth, index) => <td key={index}>{signed(worth)}</td>)}
        </tr>
      </tbody>
    </table>
  );
}

function List({ lines }: { lines: (string | false)[] }) {
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}

export function Rules({ options, seats }: RulesProps) {
  const players = Math.max(seats, 2);
  const page = options.rules === "classic"
    ? classicPage({ ...options, rules: "classic" }, players)
    : columnsPage({ ...options, rules: "columns" }, players);
  return (
    <div class="co-rules">
      <p>{page.intro}</p>
      <div class="co-samples">{page.cards.map((card) => <AnyCard key={card} card={card} />)}</div>
      <h3>{t("co-rules-turn")}</h3>
      <List lines={page.turn} />
      <h3>{t("co-rules-rounds")}</h3>
      <List lines={page.round} />
      <h3>{t("co-scores")}</h3>
      <Points points={page.points} />
      <List lines={page.scoring} />
      <h3>{t("co-rules-keyboard")}</h3>
      <p>{t("co-rules-keys")} {options.rules !== "classic" && t("co-rules-joker-keys")}</p>
    </div>
  );
}
