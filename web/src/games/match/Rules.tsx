import type { RulesProps } from "../../board/board.ts";
import { ColorChip } from "../../board/Card.tsx";
import { t } from "../../shared/i18n.ts";
import type { Color, MatchOptions } from "../../shared/protocol.ts";

const COLORS = "red orange yellow lime teal sky blue purple pink brown black gray white silver gold"
  .split(" ") as Color[];

function topicRule({ level, edition = "chinese" }: MatchOptions): string {
  return level ? t("match-rule-level", { level }) : t(`match-rule-edition-${edition}`);
}

function matchSteps(options: MatchOptions, seats: number): string[] {
  const { hand = 10, questions = 5 } = options;
  const removed = COLORS.length - hand;
  return [
    removed > 0 ? t("match-rule-remove", { removed, hand }) : t("match-rule-full-hand"),
    t(seats > questions ? "match-rule-questions-few" : "match-rule-questions", { questions }),
    topicRule(options),
    ...options.redraw ? [t("match-rule-redraw")] : [],
    t("match-rule-play"),
    t("match-rule-reveal"),
  ];
}

function masterSteps(): string[] {
  return ["markers", "ask", "score", "swap", "end", "ties"].map((step) => t(`master-rule-${step}`));
}

export function Rules({ options: chosen, seats }: RulesProps) {
  const options = chosen as MatchOptions;
  const master = chosen.game === "master";
  const { referee = "strict", deck = "standard", blanks = 0 } = options;
  return (
    <div class="match-rules">
      <p>{t(master ? "master-tip-goal" : "match-tip-goal")}</p>
      <p class="match-colors">{COLORS.map((color) => <ColorChip key={color} color={color} />)}</p>
      <ol>
        {(master ? masterSteps() : matchSteps(options, seats)).map((step) => <li key={step}>{step}</li>)}
      </ol>
      <h3>{t("match-rules-clues")}</h3>
      <p>{t(`match-rule-referee-${referee}`)}</p>
      <h3>{t("match-rules-cards")}</h3>
      <p>{t(`match-rule-deck-${deck}`)} {blanks > 0 && t("match-rule-blanks", { blanks })}</p>
      <h3>{t("match-rules-keyboard")}</h3>
      <p>{t("match-rule-keys")}</p>
    </div>
  );
}
