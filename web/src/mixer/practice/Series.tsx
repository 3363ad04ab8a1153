import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { Chip } from "../../mixing/Swatch.tsx";
import { mix } from "../../mixing/color.ts";
import type { Tries } from "../progress/progress.ts";
import { storedProgress } from "../progress/store.ts";
import { Challenge } from "./Challenge.tsx";
import { closest, complete, countMatched, type Round, roundInWords } from "./rounds.ts";

interface Props {
  heading: string;
  about: ComponentChildren;
  rounds: Round[];
  names: string[];
  secret: boolean;
  offersHsb?: boolean;
  tries: Tries;
  onTries(tries: Tries): void;
  /** Goes above the table of results at the end. */
  result: () => ComponentChildren;
}

/** A fixed list of rounds, then the result. */
export function Series({ heading, about, rounds, names, secret, offersHsb, tries, onTries, result }: Props) {
  const [showsResult, setShowsResult] = useState(() => complete(rounds, tries));
  const index = tries.length - 1;
  const isLast = tries.length === rounds.length;
  const kept = storedProgress.isSaved();
  const count = countMatched(rounds, tries);

  if (showsResult && complete(rounds, tries)) {
    return (
      <section class="panel stack narrow">
        <h2 dir="auto">{heading}</h2>
        <p class="headline">{t("matched-of", { count, rounds: rounds.length })}</p>
        {result()}
        <ol class="rows">
          {rounds.map((round, at) => (
            <li key={at}>
              <span class="pair">
                <Chip srgb={round.srgb} />
                <Chip srgb={mix(round.mode, closest(round, tries[at]))} />
              </span>
              <span>
                <bdi>{names[at]}</bdi>
                <small>{roundInWords(round, tries[at])}</small>
              </span>
            </li>
          ))}
        </ol>
      </section>
    );
  }

  function next(): void {
    if (!isLast) return onTries([...tries, []]);
    setShowsResult(true);
    document.querySelector("main")?.focus();
  }

  return (
    <Challenge
      title={t("round", { round: index + 1, rounds: rounds.length })}
      name={names[index]}
      round={rounds[index]}
      secret={secret}
      offersHsb={offersHsb}
      tries={tries[index]}
      counters={{
        // A phone has room for this or the choice of sliders.
        ...!offersHsb && { matched: [t("matched"), number(count)] },
        attempts: [t("attempts"), number(rounds[index].attempts - tries[index].length)],
      }}
      onCheck={(sliders) => {
        setShowsResult(false);
        onTries(tries.with(index, [...tries[index], sliders]));
      }}
      nextLabel={t(isLast ? "see-result" : "next")}
      onNext={next}
    >
      <section class="panel stack">
        <h2 dir="auto">{heading}</h2>
        {about}
        <p class={kept ? "muted" : "problem"}>{t(kept ? "place-kept" : "place-not-kept")}</p>
      </section>
    </Challenge>
  );
}
