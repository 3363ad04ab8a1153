// The coach's review of a game. It is loaded only when a replay is opened, and so are its messages.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewProps } from "../../../board/board.ts";
import { addMessages, number, t } from "../../../shared/i18n.ts";
import type { Review as Findings } from "../../../shared/protocol.ts";
import "../index.ts";
import { Chart, percent } from "./Chart.tsx";
import { type Failure, requestReview } from "./request.ts";
import "./review.css";
import { moveInWords } from "../words.ts";

await addMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

function Mistakes({ review: { mistakes }, names, count, onShow }: ReviewProps & { review: Findings }) {
  return (
    <section>
      <h3>{t("co-review-costliest")}</h3>
      {!mistakes.length && <p>{t("co-review-no-mistakes")}</p>}
      <ol class="co-mistakes">
        {mistakes.map((mistake, rank) => (
          <li key={mistake.count}>
            <button
              type="button"
              class="button"
              aria-current={mistake.count === count}
              onClick={() => onShow(mistake.count, mistake.better)}
            >
              <b class="co-rank">{number(rank + 1)}</b>
              <span>
                {t("co-review-played", { name: names[mistake.seat], move: moveInWords(mistake.played) })}
                <b>{t("co-review-better", { move: moveInWords(mistake.better) })}</b>
              </span>
              <span>
                <b>{percent(-mistake.cost)}</b>
                <small>
                  <bdi dir="ltr">± {percent(Math.max(mistake.margin, 0.01))}</bdi>
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {mistakes.length > 0 && <p class="co-note">{t("co-review-cost")}</p>}
    </section>
  );
}

function Luck({ review: { luck, play, luck_margin }, names }: { review: Findings; names: string[] }) {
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
        {t("co-review-luck-means", { margin: percent(Math.max(luck_margin, 0.01)) })}{" "}
        {longest > 1 && t("co-review-luck-adds")}
      </p>
    </section>
  );
}

/** Null before the request, then `working`, then what came of it. */
function useReview(record: Blob): [Findings | Failure | "working" | null, () => void] {
  const [state, setState] = useState<Findings | Failure | "working" | null>(null);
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

export default function Review(props: ReviewProps) {
  const [state, start] = useReview(props.record);
  const heading = useRef<HTMLHeadingElement>(null);
  const working = state === "working";
  const review = typeof state === "object" ? state : null;
  // The button goes when the review comes, and would take the focus with it.
  useEffect(() => {
    if (!review) return;
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
    const { top } = heading.current!.getBoundingClientRect();
    if (document.activeElement === heading.current && top < innerHeight) heading.current!.scrollIntoView();
  }, [review]);
  const askedBefore = useRef(props.asked);
  useEffect(() => {
    if (props.asked === askedBefore.current) return;
    if (!review && !working) start();
    heading.current!.focus();
  }, [props.asked]);

  return (
    <section class="co-review panel" aria-labelledby="co-review-title">
      <h2 id="co-review-title" ref={heading} tabIndex={-1}>{t("co-review")}</h2>
      <p role="status" class={review ? "visually-hidden" : "muted"}>
        {t(`co-review-is-${review ? "ready" : state ?? "offered"}`)}
      </p>
      {review
        ? (
          <div class="co-findings">
            <Chart
              review={review}
              names={props.names}
              count={props.count}
              show={(count) => props.onShow(count, null)}
            />
            <Mistakes review={review} {...props} />
            <Luck review={review} names={props.names} />
          </div>
        )
        : (
          <div class="co-request">
            <button
              type="button"
              class="button primary"
              aria-disabled={working}
              onClick={working ? undefined : start}
            >
              {t("co-review-start")}
            </button>
            {working && <progress aria-label={t("co-review-is-working")} />}
          </div>
        )}
    </section>
  );
}
