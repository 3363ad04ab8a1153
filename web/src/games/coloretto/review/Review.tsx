// The coach's review of a game. It is loaded only when a replay is opened, and so are its messages.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewProps } from "../../../board/board.ts";
import { needMessages, t } from "../../../shared/i18n.ts";
import type { Review } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { type Failure, requestReview } from "../coach/request.ts";
import "../index.ts";
import { Chart } from "./Chart.tsx";
import { Decisions, mistakesOf } from "./Decisions.tsx";
import "./review.css";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

/** Null before the request, then the share that is done, then what came of it. */
function useReview(record: Blob): [Review | Failure | number | null, () => void] {
  const [state, setState] = useState<Review | Failure | number | null>(null);
  const request = useRef<AbortController | null>(null);
  useEffect(() => () => {
    request.current?.abort();
    setState(null);
  }, [record]);

  async function start(): Promise<void> {
    const { signal } = request.current = new AbortController();
    setState(0);
    const outcome = await requestReview(record, signal, setState);
    if (!signal.aborted) setState(outcome);
  }
  return [state, start];
}

function Findings({ review, back, ...props }: ReviewProps & { review: Review; back(): void }) {
  const { player, nameless, count, onShow } = props;
  const called = (word: string) => props.names.map((name, seat) => seat === nameless ? word : name);
  const names = called(t("co-you"));
  const [seat, setSeat] = useState(player ?? 0);
  return (
    <div class="co-findings">
      <section class="co-decisions">
        <div class="co-whose">
          <h3>{seat === player ? t("co-review-yours") : t("co-review-theirs", { name: names[seat] })}</h3>
          <select
            name="whose"
            aria-label={t("co-review-whose")}
            value={seat}
            onChange={(event) => setSeat(event.currentTarget.selectedIndex)}
          >
            {names.map((name, seat) => <option key={seat} value={seat}>{name}</option>)}
          </select>
        </div>
        {/* In another's seat, the coach's "you" is that player. */}
        <Decisions
          {...props}
          names={seat === nameless ? names : called(t("replay-seat", { seat: (nameless ?? 0) + 1 }))}
          nameless={seat === nameless ? seat : undefined}
          review={review}
          seat={seat}
          back={back}
        />
        {player !== null && <a class="button" href="./?page=progress">{t("co-review-progress")}</a>}
      </section>
      <Chart review={review} marked={mistakesOf(review, seat)} names={names} count={count} show={onShow} />
    </div>
  );
}

export default function ReviewPanel(props: ReviewProps) {
  const [state, start] = useReview(props.record);
  const heading = useRef<HTMLHeadingElement>(null);
  const working = typeof state === "number";
  const review = typeof state === "object" ? state : null;
  function comeHere(): void {
    heading.current!.focus({ preventScroll: true });
    heading.current!.scrollIntoView();
  }
  function ask(): void {
    if (!review && !working) start();
    comeHere();
  }
  // Someone who has just played the game has come for this.
  const askedBefore = useRef(props.player === null ? props.asked : null);
  useEffect(() => void (props.asked !== askedBefore.current && ask()), [props.asked]);
  // Only now is the page long enough to scroll to it.
  useEffect(() => void (review && document.activeElement === heading.current && comeHere()), [review]);

  return (
    <section class="co-review panel" aria-labelledby="co-review-title">
      <h2 id="co-review-title" ref={heading} tabIndex={-1}>{t("co-review")}</h2>
      <p role="status" class={review ? "visually-hidden" : "muted"}>
        {t(`co-review-is-${review ? "ready" : working ? "working" : state ?? "offered"}`)}
      </p>
      {working && <progress value={state} aria-labelledby="co-review-title" />}
      {review ? <Findings {...props} review={review} back={comeHere} /> : (
        <div class="row">
          <Button does="review" look="primary" disabled={working} onClick={ask}>
            {t("co-review-start")}
          </Button>
        </div>
      )}
    </section>
  );
}
