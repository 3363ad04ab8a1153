// The reference card. Its figures are text for the reader: play never depends on them.

import { number, t } from "../../shared/i18n.ts";
import type { ColorettoView } from "../../shared/protocol.ts";
import { signed } from "./words.ts";

const POINTS = { columns: [1, 3, -1, -3, -6, -10], brown: [1, 3, 6, 10, 15, 21], gray: [1, 4, 8, 7, 6, 5] };

/** What one to six cards of a color score. */
export function scaleOf(options: ColorettoView["options"]): number[] {
  return POINTS[options.rules === "classic" ? options.side ?? "brown" : "columns"];
}

export function ScoringCard({ options }: { options: ColorettoView["options"] }) {
  const points = scaleOf(options);
  return (
    <table class="co-scoring">
      <tbody>
        <tr>
          <th scope="row">{t("co-rules-cards-of-a-color")}</th>
          {points.map((_, index) => (
            <td key={index}>
              <i>{number(index + 1)}</i>
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("co-rules-worth")}</th>
          {points.map((worth, index) => <td key={index}>{signed(worth)}</td>)}
        </tr>
      </tbody>
    </table>
  );
}
