// A line for each player, each in a named lane of its own: no color is needed to tell them apart.

import { number, t } from "../../../shared/i18n.ts";
import type { Decision, Review } from "../../../shared/protocol.ts";
import { percent } from "../coach/reasons.ts";
import { withRoom } from "./marks.ts";

interface Props {
  review: Review;
  /** The costliest first. They are numbered on their player's line, where there is room. */
  marked: Decision[];
  names: string[];
  count: number;
  show(count: number): void;
}

/** Before a move and after it, where that differs. */
function stepInWords(before: number, after = before): string {
  const [was, is] = [percent(before), percent(after)];
  return was === is ? was : `\u2066${was} → ${is}\u2069`;
}

function ChancesTable({ review: { chances }, names }: Props) {
  return (
    <details>
      <summary>{t("co-review-as-table")}</summary>
      <div class="co-review-rows" tabIndex={0} role="region" aria-label={t("co-review-chances")}>
        <table class="co-sheet">
          <thead>
            <tr>
              <th scope="col">{t("co-review-move")}</th>
              {names.map((name, seat) => (
                <th key={seat} scope="col">
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {chances.map(({ count, seats, played }, step) => (
              <tr key={count}>
                <th scope="row">{number(step)}</th>
                {seats.map((share, seat) => <td key={seat}>{stepInWords(share, played?.[seat])}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

export function Chart(props: Props) {
  const { review: { chances }, marked, names, count, show } = props;
  const last = Math.max(chances.length - 1, 1);
  const stepAt = (events: number) => Math.max(chances.findLastIndex((point) => point.count <= events), 0);
  const now = stepAt(count);
  const across = (step: number) => `${100 * step / last}%`;

  function pointAt(event: MouseEvent): void {
    const { x, width } = (event.currentTarget as Element).getBoundingClientRect();
    const point = chances[Math.round((event.clientX - x) / width * last)];
    if (point) show(point.count);
  }

  function lane(name: string, seat: number) {
    // A move's own cost is the straight drop at its step.
    const line = chances.flatMap(({ seats, played }, step) =>
      (played ? [seats, played] : [seats]).map((shares) => `${step},${(1 - shares[seat]).toFixed(3)}`)
    ).join(" ");
    const even = 1 - 1 / names.length;
    return (
      <div key={seat} class="co-lane">
        <p dir="ltr">
          <bdi>{name}</bdi>
          <b>{percent(chances.at(-1)!.seats[seat])}</b>
        </p>
        <div class="co-plot" onClick={pointAt} aria-hidden>
          <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
            <polygon points={`0,1 ${line} ${last},1`} />
            <line x2={last} y1={even} y2={even} />
            <polyline points={line} />
          </svg>
          <i style={{ left: across(now) }} data-late={now > last / 2}>
            <small>{stepInWords(chances[now].seats[seat], chances[now].played?.[seat])}</small>
          </i>
          {withRoom(marked.map((mistake) => stepAt(mistake.count) / last)).map((rank) => {
            const step = stepAt(marked[rank].count);
            const place = { left: across(step), bottom: `${100 * chances[step].seats[seat]}%` };
            return marked[rank].seat === seat && (
              <b key={rank} class="co-rank" style={place}>{number(rank + 1)}</b>
            );
          })}
        </div>
      </div>
    );
  }

  return (
    <section>
      <h3>{t("co-review-chances")}</h3>
      <div class="co-lanes" style={{ "--lanes": names.length }}>{names.map(lane)}</div>
      <p class="co-note">{t("co-review-method")}</p>
      <ChancesTable {...props} />
    </section>
  );
}
