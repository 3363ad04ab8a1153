import { t } from "../../shared/i18n.ts";
import { Chip } from "../../mixing/Swatch.tsx";
import { mainError } from "../../mixing/faults.ts";
import { Errors } from "../../mixing/Why.tsx";
import { cielab, mix } from "../../mixing/color.ts";
import { fixed } from "../../mixing/format.ts";
import type { Guess } from "../progress/progress.ts";
import { errorsOfGuess, FEWEST_GUESSES, RECENT_GUESSES, tendency } from "./tendency.ts";

function Tendency({ guesses }: { guesses: Guess[] }) {
  if (guesses.length < FEWEST_GUESSES) {
    return <p>{t("history-few", { count: FEWEST_GUESSES - guesses.length })}</p>;
  }
  const { typical, leaning } = tendency(guesses);
  return (
    <>
      <p>
        <strong>
          {leaning.some(Boolean) ? t("history-leans", { error: mainError(leaning) }) : t("history-even")}
        </strong>
      </p>
      <Errors errors={typical} />
      <p class="note">{t("history-method", { count: guesses.length })}</p>
    </>
  );
}

export function History({ history }: { history: Guess[] }) {
  const guesses = history.slice(-RECENT_GUESSES);
  return (
    <section id="history" class="panel stack">
      <h2>{t("history")}</h2>
      <Tendency guesses={guesses} />
      {guesses.length > 0 && (
        <details>
          <summary>{t("history-recent")}</summary>
          <ol class="rows">
            {guesses.toReversed().map((guess, index) => (
              <li key={index}>
                <span class="pair">
                  <Chip srgb={guess.target} />
                  <Chip srgb={mix(guess.mode, guess.sliders)} />
                </span>
                <span>
                  {mainError(errorsOfGuess(guess), cielab(guess.target))}
                  <small>
                    <bdi>Delta E 1976: {fixed(Math.hypot(...errorsOfGuess(guess)))}</bdi>
                  </small>
                </span>
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
