import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Bench } from "../bench/Bench.tsx";
import { settingsInWords } from "../../mixing/settings.ts";
import { useSliders } from "../../mixing/sliders.ts";
import { type Checked, same, type Values, zeros } from "../../mixing/color.ts";
import { ended, matched, type Round } from "./rounds.ts";

interface Props {
  title: string;
  name: string;
  round: Round;
  secret: boolean;
  hsb?: "offered" | "first";
  terms?: string;
  tries: Values[];
  counters: Record<string, [string, string]>;
  onCheck(sliders: Values): void;
  nextLabel: string;
  onNext(): void;
  /** Whether the player may ask for the answer. */
  mayGiveUp?: boolean;
  children?: ComponentChildren;
}

/** One round: checks until a match or the last attempt, then the answer. `round` changes with the target only. */
export function Challenge(props: Props) {
  const { round, tries } = props;
  const last = tries.at(-1);
  const sliders = useSliders(last ?? round.start ?? zeros(round.mode), round);
  const [again, setAgain] = useState<Checked>();
  const repeated = again?.goal === round ? again.sliders : undefined;
  const [givenUp, setGivenUp] = useState<Round>();
  const over = givenUp === round || ended(round, tries);
  const asks = props.mayGiveUp && !over;
  const next = useRef<HTMLButtonElement>(null);
  const shown = repeated ?? last;
  const checked = shown && { goal: round, sliders: shown };

  // The control that had the focus has just been disabled, so pass the focus on.
  const wasOver = useRef(over);
  useLayoutEffect(() => {
    if (over === wasOver.current) return;
    wasOver.current = over;
    if (over) next.current?.focus({ preventScroll: true });
    else if (!document.activeElement?.matches("select")) {
      document.querySelector<HTMLElement>("[type=range]")?.focus({ preventScroll: true });
    }
  }, [over]);

  function check(values: Values): void {
    const isOld = tries.some((tried) => same(tried, values));
    setAgain(isOld ? { goal: round, sliders: values } : undefined);
    if (!isOld && !over) props.onCheck(values);
  }

  function advance(): void {
    if (asks) setGivenUp(round);
    else props.onNext();
  }

  function outcome(): string {
    if (over) {
      const answer = t("answer", { settings: settingsInWords(round.mode, round.solution) });
      return matched(round, tries) || props.mayGiveUp ? answer : `${t("out-of-attempts")} ${answer}`;
    }
    if (repeated) return t("repeated");
    if (!last) {
      return t("next-target", { round: props.title, name: props.name, mode: t(`mode-${round.mode}`) });
    }
    return round.attempts === Infinity ? "" : t("attempts-remain", { count: round.attempts - tries.length });
  }

  return (
    <Bench
      title={props.title}
      name={props.name}
      goal={round}
      hsb={round.mode === "paint" ? undefined : props.hsb}
      terms={props.terms}
      secret={props.secret && !over}
      counters={props.counters}
      sliders={sliders}
      disabled={over}
      onCheck={check}
      action={
        <button
          type="button"
          id="next"
          class={over ? "button primary" : "button"}
          ref={next}
          disabled={!over && !asks}
          onClick={advance}
        >
          {asks ? t("show-answer") : props.nextLabel}
        </button>
      }
      outcome={over ? <strong>{outcome()}</strong> : outcome()}
      quiet={!checked && !over}
      checked={checked}
    >
      {props.children}
    </Bench>
  );
}
