import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { Beside } from "../../mixing/Swatch.tsx";
import { missInWords } from "../../mixing/faults.ts";
import { mix } from "../../mixing/color.ts";
import type { Tries } from "../progress/progress.ts";
import { storedProgress } from "../progress/store.ts";
import { toTop } from "../toTop.ts";
import { Challenge } from "./Challenge.tsx";
import { closest, complete, countMatched, matched, type Round } from "./rounds.ts";

interface Props {
  heading: string;
  about: ComponentChildren;
  rounds: Round[];
  names: string[];
  secret: boolean;
  hsb?: "offered" | "first";
  terms: string;
  tries: Tries;
  onTries(tries: Tries): void;
  result: () => ComponentChildren;
}

/** Each target beside the closest mix. */
export function Outcomes({ rounds, names, tries }: Pick<Props, "rounds" | "names" | "tries">) {
  return (
    <ol class="outcomes">
      {rounds.map((round, at) => {
        const pair = { target: round.srgb, mixed: mix(round.mode, closest(round, tries[at])) };
        return (
          <li key={at}>
            <Beside {...pair} />
            <bdi>{names[at]}</bdi>
            <small>
              {matched(round, tries[at])
                ? t("matched-on", { checks: tries[at].length })
                : `✗ ${missInWords(pair)}`}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

/** A fixed list of rounds, then the result. */
export function Series({ heading, about, rounds, names, secret, hsb, terms, tries, onTries, result }: Props) {
  const [showsResult, setShowsResult] = useState(() => complete(rounds, tries));
  const index = tries.length - 1;
  const isLast = tries.length === rounds.length;
  const kept = storedProgress.isSaved();
  const count = countMatched(rounds, tries);

  if (showsResult && complete(rounds, tries)) return <>{result()}</>;

  function next(): void {
    if (!isLast) return onTries([...tries, []]);
    setShowsResult(true);
    toTop();
  }

  return (
    <Challenge
      title={t("round", { round: index + 1, rounds: rounds.length })}
      name={names[index]}
      round={rounds[index]}
      secret={secret}
      hsb={hsb}
      terms={terms}
      tries={tries[index]}
      counters={{
        // A phone has room for this or the choice of sliders.
        ...!hsb && { matched: [t("matched"), number(count)] },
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
