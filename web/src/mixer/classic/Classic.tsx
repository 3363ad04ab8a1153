import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language, number, t } from "../../shared/i18n.ts";
import { Bench } from "../bench/Bench.tsx";
import { settingsInWords } from "../../mixing/settings.ts";
import { useSliders } from "../../mixing/sliders.ts";
import { Chip } from "../../mixing/Swatch.tsx";
import { type Checked, type Values, ZERO } from "../../mixing/color.ts";
import { useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { keep, NEW_GAME, positionOf, storedGame } from "./kept.ts";
import * as rules from "./rules.ts";

interface Play {
  game: rules.Game;
  checked?: Checked;
  repeated?: boolean;
  restarted?: boolean;
}

function resumed(game: rules.Game): Play {
  const miss = game.signatures.at(-1);
  return { game, checked: miss && { goal: rules.TARGETS[game.passed], sliders: miss } };
}

function heading(game: rules.Game): string {
  return t("round", { round: rules.round(game), rounds: rules.TARGETS.length });
}

function outcome({ game, repeated }: Play): string {
  const target = rules.TARGETS[game.passed];
  if (rules.finished(game)) return t("finished", { score: rules.score(game) });
  if (rules.locked(game)) return t("locked");
  if (repeated) return t("repeated");
  if (game.signatures.length) return t("attempts-remain", { count: rules.attemptsLeft(game) });
  return t("next-target", {
    round: heading(game),
    name: t(`target-${target.id}`),
    mode: t(`mode-${target.mode}`),
  });
}

export function Classic() {
  const game = useStored(storedGame);
  const [lastPlay, setPlay] = useState<Play>();
  const position = positionOf(game);
  const play = useMemo(
    () => lastPlay && positionOf(lastPlay.game) === position ? lastPlay : resumed(game),
    [lastPlay, position],
  );
  const sliders = useSliders(game.values, position);
  const progress = useStored(storedProgress);
  const { checked } = play;
  const target = rules.TARGETS[rules.round(game) - 1];
  const over = rules.over(game);
  const wasOver = useRef(over);
  const walkthrough = useMemo(() => <Walkthrough />, [language()]);

  useLayoutEffect(() => {
    if (String(sliders.values) !== String(game.values)) keep(game, { ...game, values: sliders.values });
  }, [String(sliders.values)]);

  // The button that had the focus is disabled now. Restart must not get it: a second Enter would press it.
  useEffect(() => {
    if (over && !wasOver.current) document.getElementById("status")?.focus({ preventScroll: true });
    wasOver.current = over;
  }, [over]);

  function check(values: Values): void {
    if (over) return;
    const next = rules.check(game, values);
    setPlay({ game: next, checked: { goal: target, sliders: values }, repeated: next === game });
    const passed = next.passed > game.passed;
    keep(game, { ...next, values: passed && !rules.finished(next) ? ZERO : values });
    if (passed) {
      storedProgress.update((saved) => ({ ...saved, best: Math.max(saved.best, rules.score(next)) }));
    }
  }

  function restart(): void {
    setPlay({ game: rules.START, restarted: true });
    keep(game, NEW_GAME);
    sliders.setAll(storedGame.read().values);
  }

  return (
    <Bench
      title={heading(game)}
      name={t(`target-${target.id}`)}
      goal={target}
      classic
      counters={{
        score: [t("score"), number(rules.score(game))],
        attempts: [t("attempts"), number(rules.attemptsLeft(game))],
      }}
      sliders={sliders}
      disabled={over}
      onCheck={check}
      action={<button type="button" id="restart" class="button" onClick={restart}>{t("restart")}</button>}
      outcome={(checked || play.restarted || over) && (
        <>
          <strong>{outcome(play)}</strong>
          {rules.finished(game) && (
            <span class="trophies">{rules.TARGETS.map(({ id, srgb }) => <Chip key={id} srgb={srgb} />)}</span>
          )}
        </>
      )}
      checked={checked}
    >
      <section class="panel stack">
        <div class="spread">
          <h2>{t("how-to-play")}</h2>
          <p class="muted">
            {t("best")} <strong id="best">{number(progress.best)}</strong>
          </p>
        </div>
        <p>{t("rules-goal")}</p>
        <p>{t("rules-lock")}</p>
        <div class="buttons">
          {rules.finished(game) && <a class="button primary" href="#eye">{t("try-by-eye")}</a>}
          <a class="button" href="#guide">{t("page-guide")}</a>
        </div>
      </section>
      {walkthrough}
    </Bench>
  );
}

function Walkthrough() {
  return (
    <details class="panel walkthrough">
      <summary>{t("walkthrough")}</summary>
      {rules.TARGETS.map(({ id, mode, solution }) => (
        <details key={id}>
          <summary>{t(`target-${id}`)}</summary>
          <p>
            <strong>{settingsInWords(mode, solution)}</strong>
          </p>
          <p>{t(`walkthrough-${id}`)}</p>
        </details>
      ))}
    </details>
  );
}
