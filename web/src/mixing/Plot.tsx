import { useMemo } from "preact/hooks";
import { t } from "../shared/i18n.ts";
import { cielab, difference, type Goal, hex, type Triple } from "./color.ts";

const RADIUS = 62;
const CORNERS = 48;

/** The edge of what passes at the target's own lightness: a circle in 1976, an oval in CIEDE2000. */
function passingEdge({ srgb, metric, threshold }: Goal): [number, number][] {
  const [l, a, b] = cielab(srgb);
  return Array.from({ length: CORNERS }, (_, corner) => {
    const angle = 2 * Math.PI * corner / CORNERS;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    let reach = 0;
    for (let step = 32; step > 0.01; step /= 2) {
      const far = reach + step;
      if (metric.distance([l, a, b], [l, a + x * far, b + y * far]) <= threshold) reach = far;
    }
    return [x * reach, y * reach];
  });
}

const named = (way: string, axis: string) => `${way} \u2066${axis}\u2069`;

/** The a*b* plane around the target, zoomed to fit the mix. */
export function Plot({ goal, mixed }: { goal: Goal; mixed: Triple }) {
  const edge = useMemo(() => passingEdge(goal), [hex(goal.srgb), goal.metric, goal.threshold]);
  const [, redder, yellower] = difference(cielab(goal.srgb), cielab(mixed));
  const scale = RADIUS /
    Math.max(Math.hypot(redder, yellower), ...edge.map((point) => 1.3 * Math.hypot(...point)));
  const [x, y] = [redder * scale, -yellower * scale];
  return (
    <svg class="plot" viewBox="-100 -100 200 200" role="img" aria-label={t("plot")}>
      <path class="plot-axes" d="M-72 0H72M0-72V72" />
      <polygon points={edge.map(([a, b]) => `${a * scale},${-b * scale}`).join(" ")} />
      <text y="-80">{named(t("way-yellow"), "+b*")}</text>
      <text y="89">{named(t("way-blue"), "−b*")}</text>
      <text transform="rotate(90)" y="-80">{named(t("way-red"), "+a*")}</text>
      <text transform="rotate(-90)" y="-80">{named(t("way-green"), "−a*")}</text>
      <line x2={x} y2={y} />
      <circle cx={x} cy={y} r="6" fill={hex(mixed)} />
      <rect x="-5" y="-5" width="10" height="10" fill={hex(goal.srgb)} />
    </svg>
  );
}
