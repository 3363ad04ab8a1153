// One player's game as the coach saw it: a grade, and each mistake, to be tried again on the table.

import type { ReviewProps } from "../../../board/board.ts";
import { number, t } from "../../../shared/i18n.ts";
import type { ColorettoView, Decision, Review } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Exercise } from "../coach/Exercise.tsx";
import { choiceOf, figuresOf, isSound, percent, reasonInWords, whyInWords } from "../coach/reasons.ts";
import { moveInWords } from "../words.ts";

/** The list shows this many until the rest are asked for. */
const SHOWN_AT_FIRST = 4;

/** The costliest first. */
export function mistakesOf({ decisions }: Review, seat: number): Decision[] {
  return decisions.filter((decision) => decision.seat === seat && !isSound(decision))
    .sort((one, other) => other.cost - one.cost);
}

/** A swing in winning chances that a player would have felt. */
const FELT_LUCK = 0.15;

function luckOf({ luck, reports }: Review, seat: number): string {
  if (luck[seat] > -FELT_LUCK) return luck[seat] < FELT_LUCK ? "even" : "kind";
  return -luck[seat] > reports[seat].cost ? "cruel" : "unkind";
}

interface Props extends ReviewProps {
  review: Review;
  seat: number;
  /** Brings the reader back from the table. */
  back(): void;
}

function viewAt({ replay }: Props, { count }: Decision): ColorettoView {
  return replay.frames.findLast((frame) => frame.count <= count)!.view as ColorettoView;
}

function retry(props: Props, mistakes: Decision[], rank: number): void {
  const { names, nameless, onShow, back } = props;
  const mistake = mistakes[rank];
  const task = t("co-retry-task", { move: moveInWords(mistake.played) });
  onShow(
    mistake.count,
    <Exercise
      key={mistake.count}
      view={viewAt(props, mistake)}
      advice={mistake.advice!}
      names={names}
      nameless={nameless}
      task={task}
    >
      {rank + 1 < mistakes.length && (
        <Button
          does="next-mistake"
          look="primary"
          onClick={() => retry(props, mistakes, rank + 1)}
        >
          {t("co-retry-next")}
        </Button>
      )}
      <Button does="to-review" onClick={() => (onShow(mistake.count), back())}>{t("co-retry-back")}</Button>
    </Exercise>,
  );
}

/** The better move is folded away, so that it can still be found on the table. */
function Mistake({ mistakes, rank, ...props }: Props & { mistakes: Decision[]; rank: number }) {
  const { played, grade, advice } = mistakes[rank];
  const [best] = advice!.choices;
  const chosen = choiceOf(advice!, played)!;
  return (
    <li>
      <b class="co-rank">{number(rank + 1)}</b>
      <p>
        <b class="co-grade">{t(`co-grade-${grade}`)}</b> {t("co-review-played", {
          round: viewAt(props, mistakes[rank]).round,
          ...figuresOf(advice!, chosen),
        })} {whyInWords(chosen, props.names)}
      </p>
      <details>
        <summary>{t("co-review-answer")}</summary>
        <b>{t("co-review-better", { move: moveInWords(best.move) })}</b>{" "}
        {reasonInWords(best.pro, props.names)}
      </details>
      <Button does="retry" onClick={() => retry(props, mistakes, rank)}>{t("co-retry")}</Button>
    </li>
  );
}

export function Decisions(props: Props) {
  const { decisions, grade, accuracy, inaccuracies, mistakes: slips, blunders } =
    props.review.reports[props.seat];
  if (!grade) return <p>{t("co-review-no-decisions")}</p>;
  const mistakes = mistakesOf(props.review, props.seat);
  const items = mistakes.map(({ count }, rank) => (
    <Mistake key={count} {...props} mistakes={mistakes} rank={rank} />
  ));
  return (
    <>
      <div class="co-report">
        <b role="img" aria-label={t("co-review-grade", { grade })}>{grade}</b>
        <p>
          <b>{t("co-review-accuracy", { accuracy: percent(accuracy! / 100), decisions })}</b>
          {mistakes.length
            ? t("co-review-counts", { blunders, mistakes: slips, inaccuracies })
            : t("co-review-no-mistakes")}
        </p>
      </div>
      <p class="co-luck">{t(`co-luck-${luckOf(props.review, props.seat)}`)}</p>
      <ol class="co-mistakes">{items.slice(0, SHOWN_AT_FIRST)}</ol>
      {items.length > SHOWN_AT_FIRST && (
        <details>
          <summary>{t("co-review-more", { count: items.length - SHOWN_AT_FIRST })}</summary>
          <ol class="co-mistakes" start={SHOWN_AT_FIRST + 1}>{items.slice(SHOWN_AT_FIRST)}</ol>
        </details>
      )}
    </>
  );
}
