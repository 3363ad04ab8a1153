// The rule book's page for this table.

import type { RulesProps } from "../../board/board.ts";
import { t } from "../../shared/i18n.ts";
import type { Card, ClassicOptions, ColumnsOptions } from "../../shared/protocol.ts";
import { AnyCard } from "./art.tsx";
import { COLORS } from "./cards.ts";
import { usualRounds } from "./manifest/options.ts";
import { ScoringCard } from "./ScoringCard.tsx";

interface Page {
  intro: string;
  cards: Card[];
  turn: (string | false)[];
  round: string[];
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
      t("co-rules-columns-start", { rounds: rounds ?? usualRounds(seats), columns: seats + 1 }),
      t("co-rules-columns-end"),
    ],
    scoring: [t("co-rules-columns-points"), t(`co-scoring-${scoring}`), t("co-rules-columns-win")],
  };
}

function classicPage({ golden_joker = false }: ClassicOptions, seats: number): Page {
  return {
    intro: t("co-rules-classic"),
    cards: [...COLORS.slice(0, seats + 3), "plus2", "joker", ...golden_joker ? ["golden" as const] : []],
    turn: [
      seats === 2 ? t("co-rules-draw-two") : t("co-rules-draw-limit", { limit: 3 }),
      t("co-rules-take"),
      golden_joker && t("co-rules-golden"),
    ],
    round: [t(seats === 2 ? "co-rules-classic-end-two" : "co-rules-classic-end"), t("co-last-card-lies")],
    scoring: [t("co-rules-classic-points"), t("co-scoring-classic"), t("co-rules-classic-win")],
  };
}

function List({ lines }: { lines: (string | false)[] }) {
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}

export function Rules({ options, seats }: RulesProps) {
  const players = Math.max(seats, 2);
  const chosen = { rules: "columns", ...options } as ColumnsOptions | ClassicOptions;
  const page = chosen.rules === "classic" ? classicPage(chosen, players) : columnsPage(chosen, players);
  return (
    <div class="co-rules">
      <p>{page.intro}</p>
      <div class="co-samples">{page.cards.map((card) => <AnyCard key={card} card={card} />)}</div>
      <h3>{t("co-rules-turn")}</h3>
      <List lines={page.turn} />
      <h3>{t("co-rules-rounds")}</h3>
      <List lines={page.round} />
      <h3>{t("co-scores")}</h3>
      <ScoringCard options={chosen} />
      <List lines={page.scoring} />
      <h3>{t("co-rules-keyboard")}</h3>
      <p>{t("co-rules-keys")} {options.rules !== "classic" && t("co-rules-joker-keys")}</p>
    </div>
  );
}
