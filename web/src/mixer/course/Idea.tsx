// What a lesson of the course teaches, in a picture and a few sentences.

import { fromHex, hex, mix, triple } from "../../mixing/color.ts";
import { fromHsb } from "../../mixing/hsb.ts";
import { Strip } from "../../mixing/Swatch.tsx";
import { t } from "../../shared/i18n.ts";

const STEPS = [0, 1, 2, 3, 4, 5, 6];

function between(ends: string) {
  const [from, to] = ends.split(" ").map(fromHex);
  return STEPS.map((step) => triple((at) => Math.round(from[at] + (to[at] - from[at]) * step / 6)));
}

const hues = (first: number, last: number) =>
  STEPS.map((step) => fromHsb([(first + (last - first) * step / 6) % 360, 85, 92]));
const paints = (from: number, to: number) =>
  STEPS.map((step) => mix("paint", [0, 0, 0, 0, 0].with(from, 6 - step).with(to, step)));

/** Each row has its name in the message `ready-ID-rows`. */
const ROWS = {
  qualities: [hues(0, 290), between("FF0000 200000"), between("FF0000 FFEEEE")],
  paint: [paints(0, 1), paints(0, 2), paints(1, 2), paints(1, 3)],
  tints: [between("E02020 FCE8E8"), between("E02020 200404"), between("E02020 887878")],
  grays: [between("202020 F0F0F0"), between("A8947C 7C94A8"), between("FF8000 0080FF")],
  warm: [hues(350, 415), hues(150, 260), between("E8401C C81E5A"), between("9CC020 1E9678")],
  earth: [between("FF8000 4A2A10"), between("FFF000 4A4A14"), between("FF3010 4A2018")],
  skin: [between("F8DCC4 4A2C1C"), between("FAD8D0 502820"), between("F4E0B8 483018")],
};

function Rows({ id }: { id: keyof typeof ROWS }) {
  const names = t(`ready-${id}-rows`).split(" | ");
  return (
    <>
      {ROWS[id].map((colors, row) => (
        <div key={row}>
          {names[row]}
          <Strip colors={colors} />
        </div>
      ))}
    </>
  );
}

const around = (degrees: number, radius: number) => ({
  x: radius * Math.sin(degrees * Math.PI / 180),
  y: -radius * Math.cos(degrees * Math.PI / 180),
});
/** Round the wheel from red. */
const SIX = ["red", "yellow", "green", "cyan", "blue", "magenta"];

function Names({ first = 0, radii }: { first?: number; radii: number[] }) {
  return (
    <>
      {SIX.map((name, at) => (
        <text
          key={name}
          {...around(60 * (at - first), radii[(at + first) % 2])}
          fill={name === "blue" ? "#fff" : "#000"}
        >
          {t(`channel-${name}`)}
        </text>
      ))}
    </>
  );
}

/** Three lights on black, or three inks on white. */
function Overlap({ inks }: { inks: boolean }) {
  const first = Number(inks);
  return (
    <>
      <rect x="-110" y="-110" width="220" height="220" rx="8" fill={inks ? "#fff" : "#000"} />
      {[0, 120, 240].map((degrees) => {
        const { x, y } = around(degrees, 42);
        const fill = hex(fromHsb([degrees + 60 * first, 100, 100]));
        return (
          <circle
            key={degrees}
            cx={x}
            cy={y}
            r="62"
            fill={fill}
            style={{ mixBlendMode: inks ? "multiply" : "screen" }}
          />
        );
      })}
      <Names first={first} radii={[74, 42]} />
    </>
  );
}

function Wheel() {
  return (
    <>
      {Array.from({ length: 12 }, (_, at) => {
        const { x, y } = around(30 * at, 86);
        return (
          <circle key={at} cx={x} cy={y} r={at % 2 ? 17 : 24} fill={hex(fromHsb([30 * at, 100, 100]))} />
        );
      })}
      <path d="M0-56V56M-7-46 0-56 7-46M-7 46 0 56 7 46" fill="none" stroke="#000" stroke-width="3" />
      <Names radii={[86, 86]} />
    </>
  );
}

export function Idea({ id }: { id: string }) {
  return (
    <>
      <figure class="idea">
        {id in ROWS
          ? <Rows id={id as keyof typeof ROWS} />
          : (
            <svg viewBox="-112 -112 224 224" role="img" aria-label={t(`ready-${id}-about`)}>
              {id === "wheel" ? <Wheel /> : <Overlap inks={id === "inks"} />}
            </svg>
          )}
      </figure>
      <p>{t(`ready-${id}-idea`)}</p>
    </>
  );
}
