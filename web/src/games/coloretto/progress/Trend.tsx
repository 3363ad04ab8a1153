import { separator, t } from "../../../shared/i18n.ts";

interface Props {
  name: "rating" | "accuracy";
  /** The oldest first. */
  values: number[];
  inWords(value: number): string;
}

/** A figure game by game, with the latest in large. */
export function Trend({ name, values, inWords }: Props) {
  if (!values.length) return null;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const height = (value: number) => most > least ? (most - value) / (most - least) : 0.5;
  const line = values.map((value, game) => `${game},${height(value).toFixed(3)}`).join(" ");
  return (
    <section class="co-trend panel" data-name={name}>
      <h2>
        {t(`co-progress-${name}`)} <b>{inWords(values.at(-1)!)}</b>
      </h2>
      {values.length > 1 && (
        <>
          <div class="co-trend-plot" dir="ltr" aria-hidden>
            <small>{inWords(most)}</small>
            <small>{inWords(least)}</small>
            <svg viewBox={`0 0 ${values.length - 1} 1`} preserveAspectRatio="none">
              <polyline points={line} />
            </svg>
          </div>
          <details>
            <summary>{t("co-progress-as-list")}</summary>
            <p>{values.map(inWords).join(separator())}</p>
          </details>
        </>
      )}
    </section>
  );
}
