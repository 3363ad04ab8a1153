import type { RulesProps } from "../../board/board.ts";
import { ColorChip } from "../../board/Card.tsx";
import { GAMES } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import type { Color, MatchOptions } from "../../shared/protocol.ts";
import { filledIn } from "../options.ts";

type Options = Required<Omit<MatchOptions, "custom">>;

export const COLORS = "red orange yellow lime teal sky blue purple pink brown black gray white silver gold"
  .split(" ") as Color[];

function topicRule({ level, edition }: Options): string {
  return level ? t("match-rule-level", { level }) : t(`match-rule-edition-${edition}`);
}

function matchSteps(options: Options, seats: number): string[] {
  const { hand, questions } = options;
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

/** What every word game has. */
export function ClueRules({ chosen }: { chosen: RulesProps["options"] }) {
  const { referee, deck, blanks } = filledIn(GAMES.match.fields.match, chosen) as Options;
  return (
    <>
      <h3>{t("match-rules-clues")}</h3>
      <p>{t(`match-rule-referee-${referee}`)} {referee !== "off" && t("match-rule-last-word")}</p>
      <h3>{t("match-rules-cards")}</h3>
      <p>{t(`match-rule-deck-${deck}`)} {blanks > 0 && t("match-rule-blanks", { blanks })}</p>
      <h3>{t("match-rules-keyboard")}</h3>
      <p>{t("match-rule-keys")}</p>
    </>
  );
}

export function Rules({ options: chosen, seats }: RulesProps) {
  const options = filledIn(GAMES.match.fields.match, chosen) as Options;
  const master = chosen.game === "master";
  return (
    <div class="match-rules">
      <p>{t(master ? "master-tip-goal" : "match-tip-goal")}</p>
      <p class="match-colors">{COLORS.map((color) => <ColorChip key={color} color={color} />)}</p>
      <ol>
        {(master ? masterSteps() : matchSteps(options, seats)).map((step) => <li key={step}>{step}</li>)}
      </ol>
      <ClueRules chosen={chosen} />
    </div>
  );
}
