import { cielab, deltaE, passes } from "../../mixing/color.ts";
import { fixed, shownDelta } from "../../mixing/format.ts";
import { type Checked, errorsOf, mainError } from "../../mixing/faults.ts";
import { t } from "../../shared/i18n.ts";

/** A check in one sentence. */
export function verdict(checked: Checked): string {
  const { goal, sliders } = checked;
  const figures = {
    delta: shownDelta(deltaE(goal, sliders), goal.threshold),
    limit: fixed(goal.threshold, 1),
  };
  if (passes(goal, sliders)) return t("passed", figures);
  return t("missed", { ...figures, error: mainError(errorsOf(checked), cielab(goal.srgb)) });
}
