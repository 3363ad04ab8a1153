import { useEffect, useState } from "preact/hooks";
import { Guide } from "../../board/Guide.tsx";
import { addMessages, number, t } from "../../shared/i18n.ts";
import { Bench } from "../bench/Bench.tsx";
import { useSliders } from "../../mixing/sliders.ts";
import { POINTS_A_ROUND, target } from "../classic/rules.ts";
import { type Checked, passes, type Values, ZERO } from "../../mixing/color.ts";
import "./guide.css";

export const messages = addMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

const TARGETS = [
  target("sun", "rgb", [255, 255, 0]),
  target("coral", "cmy", [0, 50, 50]),
  target("sky", "rgb", [0, 128, 255]),
];

/** The tip follows the sliders, so that no order of moves leaves the player stranded. */
function tip(passed: number, sliders: Values, hasMissed: boolean): string {
  const [first, second, third] = sliders;
  if (passes(TARGETS[passed], sliders)) return t("tip-check");
  if (passed === 0) return t(first < 252 ? "tip-red" : second < 252 ? "tip-green" : "tip-no-blue");
  if (passed === 2) return t(hasMissed ? "tip-answer" : "tip-hex");
  if (first > 0) return t("tip-no-cyan");
  if (Math.abs(second - 50) > 5) return t("tip-magenta");
  if (Math.abs(third - 50) > 5) return t(hasMissed ? "tip-yellow" : "tip-miss");
  return t("tip-fine");
}

export function Page() {
  const [passed, setPassed] = useState(0);
  const [checked, setChecked] = useState<Checked>();
  const sliders = useSliders(ZERO);
  const done = passed === TARGETS.length;
  const index = Math.min(passed, TARGETS.length - 1);
  const goal = TARGETS[index];

  useEffect(() => {
    if (done) document.getElementById("leave")?.focus({ preventScroll: true });
  }, [done]);

  function check(values: Values): void {
    setChecked({ goal, sliders: values });
    if (!passes(goal, values)) return;
    setPassed(passed + 1);
    if (passed + 1 < TARGETS.length) sliders.setAll(ZERO);
  }

  return (
    <Bench
      title={t("round", { round: index + 1, rounds: TARGETS.length })}
      name={t(`guide-${goal.id}`)}
      goal={goal}
      counters={{ score: [t("score"), number(passed * POINTS_A_ROUND)] }}
      tip={
        <Guide
          tip={done ? t("tip-done") : tip(
            passed,
            sliders.values,
            checked?.goal === goal,
          )}
        />
      }
      sliders={sliders}
      disabled={done}
      onCheck={check}
      action={
        <a id="leave" class={done ? "button primary" : "button"} href="#classic">
          {t(done ? "guide-play" : "guide-skip")}
        </a>
      }
      checked={checked}
    />
  );
}
