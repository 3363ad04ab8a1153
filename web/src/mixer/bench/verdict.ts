import { type Checked, deltaE, mix, passes } from "../../mixing/color.ts";
import { missInWords } from "../../mixing/faults.ts";
import { fixed, shownDelta } from "../../mixing/format.ts";
import { t } from "../../shared/i18n.ts";

/** A check in a sentence or two. Only the classic game gives its figures. */
export function verdict({ goal, sliders }: Checked, classic = false): string {
  const passed = passes(goal, sliders);
  const words = passed ? t("passed") : missInWords({ target: goal.srgb, mixed: mix(goal.mode, sliders) });
  if (!classic) return words;
  const figures = {
    delta: shownDelta(deltaE(goal, sliders), goal.threshold),
    limit: fixed(goal.threshold, 1),
  };
  return passed ? `${words} ${t("within-limit", figures)}` : `${t("over-limit", figures)} ${words}`;
}
