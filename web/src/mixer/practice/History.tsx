import { mix } from "../../mixing/color.ts";
import { faultInWords, habitOf, missInWords } from "../../mixing/faults.ts";
import { Beside } from "../../mixing/Swatch.tsx";
import { t } from "../../shared/i18n.ts";
import type { Guess } from "../progress/progress.ts";

const FEWEST_GUESSES = 5;
const RECENT_GUESSES = 50;

export function History({ history }: { history: Guess[] }) {
  const pairs = history.slice(-RECENT_GUESSES).map(({ mode, target, sliders }) => ({
    target,
    mixed: mix(mode, sliders),
  }));
  const habit = habitOf(pairs);
  return (
    <section id="history" class="panel stack">
      <h2>{t("history")}</h2>
      {pairs.length < FEWEST_GUESSES
        ? <p>{t("history-few", { count: FEWEST_GUESSES - pairs.length })}</p>
        : (
          <p>
            <strong>{habit ? t("history-leans", { error: faultInWords(habit) }) : t("history-even")}</strong>
          </p>
        )}
      {pairs.length > 0 && (
        <details>
          <summary>{t("history-recent")}</summary>
          <ol class="rows">
            {pairs.toReversed().map((pair, index) => (
              <li key={index}>
                <Beside {...pair} /> {missInWords(pair)}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
