// The coach's review of a game. It is loaded only when a replay is opened, and so are its messages.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewProps } from "../../../board/board.ts";
import { needMessages, t } from "../../../shared/i18n.ts";
import type { Review } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { percent } from "../coach/reasons.ts";
import "../index.ts";
import { Chart } from "./Chart.tsx";
import { Decisions, mistakesOf } from "./Decisions.tsx";
import { type Failure, requestReview } from "./request.ts";
import "./review.css";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

function Luck({ review: { luck, play }, names }: { review: Review; names: string[] }) {
  const longest = Math.max(...[...luck, ...play].map(Math.abs), 0.01);
  const cell = (share: number) => (
    <td>
      {percent(share, "exceptZero")}
      <span class="co-swing" data-sign={Math.sign(share)} style={{ "--share": Math.abs(share) / longest }} />
    </td>
  );
  return (
    <section>
      <h3>{t("co-review-luck-or-play")}</h3>
      <table class="co-sheet co-luck">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("co-review-luck")}</th>
            <th scope="col">{t("co-review-play")}</th>
          </tr>
        </thead>
        <tbody>
          {names.map((name, seat) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cell(luck[seat])}
              {cell(play[seat])}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="co-note">
        {t("co-review-luck-means")} {longest > 1 && t("co-review-luck-adds")}
      </p>
    </section>
  );
}

/** Null before the request, then `working`, then what came of it. */
function useReview(record: Blob): [Review | Failure | "working" | null, () => void] {
  const [state, setState] = useState<Review | Failure | "working" | null>(null);
  const request = useRef<AbortController | null>(null);
  useEffect(() => () => {
    request.current?.abort();
    setState(null);
  }, [record]);

  async function start(): Promise<void> {
    const { signal } = request.current = new AbortController();
    setState("working");
    const outcome = await requestReview(record, signal);
    if (!signal.aborted) setState(outcome);
  }
  return [state, start];
}

function Findings({ review, back, ...props }: ReviewProps & { review: Review; back(): void }) {
  const { names, player, count, onShow } = props;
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
        <Decisions {...props} review={review} seat={seat} back={back} />
      </section>
      <Chart review={review} marked={mistakesOf(review, seat)} names={names} count={count} show={onShow} />
      <Luck review={review} names={names} />
    </div>
  );
}

export default function ReviewPanel(props: ReviewProps) {
  const [state, start] = useReview(props.record);
  const heading = useRef<HTMLHeadingElement>(null);
  const working = state === "working";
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
        {t(`co-review-is-${review ? "ready" : state ?? "offered"}`)}
      </p>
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
