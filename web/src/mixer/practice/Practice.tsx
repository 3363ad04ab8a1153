import { useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { type Mode, passes, type Values } from "../../mixing/color.ts";
import "../paint/pigments.ts";
import { withGuess } from "../progress/progress.ts";
import { useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { Challenge } from "./Challenge.tsx";
import { Choice, storedForm, useForm } from "./forms.tsx";
import { History } from "./History.tsx";
import { METRIC_IDS, type MetricId, METRICS } from "../../mixing/metrics.ts";
import { randomRound } from "./rounds.ts";

/** CIEDE2000 gives about half the figure for the same pair of vivid colors. */
const TOLERANCES = {
  relaxed: { de76: 12, de2000: 6 },
  careful: { de76: 6, de2000: 3 },
  exacting: { de76: 3, de2000: 1.5 },
};
type Level = keyof typeof TOLERANCES;
type Settings = { mode: Mode; level: Level; metric: MetricId };

const DEFAULTS: Settings = { mode: "rgb", level: "careful", metric: "de76" };
const CHOICES = {
  mode: ["rgb", "cmy"] as Mode[],
  level: Object.keys(TOLERANCES) as Level[],
  metric: METRIC_IDS,
};
const storedSettings = storedForm("mixer-eye", DEFAULTS, CHOICES);

function deal({ mode, level, metric }: Settings) {
  const rules = { metric: METRICS[metric], threshold: TOLERANCES[level][metric], attempts: Infinity };
  return { round: randomRound(Math.random, mode, rules), tries: [] as Values[] };
}

/** Targets without end. With `paint`, that is what they are mixed in. */
export function Practice({ paint }: { paint?: boolean }) {
  const [chosen, setSettings] = useForm(storedSettings);
  const settings: Settings = paint ? { ...chosen, mode: "paint" } : chosen;
  const [{ round, tries }, setPlay] = useState(() => deal(settings));
  const [count, setCount] = useState(0);
  const progress = useStored(storedProgress);

  function check(sliders: Values): void {
    setPlay({ round, tries: [...tries, sliders] });
    if (passes(round, sliders)) setCount(count + 1);
    if (tries.length) return;
    const guess = { at: Date.now(), mode: round.mode, target: round.srgb, sliders };
    storedProgress.update((saved) => withGuess(saved, guess));
  }

  function change(changed: Partial<Settings>): void {
    setSettings(changed);
    setPlay(deal({ ...settings, ...changed }));
  }

  return (
    <Challenge
      title={t(paint ? "page-paint" : "page-eye")}
      name={t("hidden-target")}
      round={round}
      secret
      hsb="offered"
      terms={t("metrics-about")}
      tries={tries}
      counters={{ matched: [t("matched"), number(count)], checks: [t("checks"), number(tries.length)] }}
      onCheck={check}
      nextLabel={t("next")}
      onNext={() => setPlay(deal(settings))}
      mayGiveUp
    >
      <section class="panel stack">
        <h2>{t("eye-settings")}</h2>
        <p>{t("eye-about")}</p>
        <div class="fields">
          {!paint && (
            <Choice
              label={t("choose-mode")}
              value={settings.mode}
              values={CHOICES.mode}
              name={(mode) => mode.toUpperCase()}
              onChange={(mode) => change({ mode })}
            />
          )}
          <Choice
            label={t("choose-tolerance")}
            value={settings.level}
            values={CHOICES.level}
            name={(level) => t(`level-${level}`)}
            onChange={(level) => change({ level })}
          />
          <Choice
            label={t("choose-metric")}
            value={settings.metric}
            values={METRIC_IDS}
            name={(metric) => t(`judge-${metric}`)}
            onChange={(metric) => change({ metric })}
          />
        </div>
      </section>
      <History history={progress.history} />
    </Challenge>
  );
}
