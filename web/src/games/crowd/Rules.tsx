import type { RulesProps } from "../../board/board.ts";
import { t } from "../../shared/i18n.ts";
import { ClueRules } from "../match/Rules.tsx";

export function Rules({ options }: RulesProps) {
  return (
    <div class="match-rules">
      <ol>
        {["ask", "play", "crowd", "asker"].map((step) => <li key={step}>{t(`crowd-rule-${step}`)}</li>)}
        <li>{t("rounds-rule-win")}</li>
        <li>{t("rounds-rule-away")}</li>
      </ol>
      <ClueRules chosen={options} />
    </div>
  );
}
