import { convertRgbToLrgb } from "culori/fn";
import { useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { fractions, hex, type Triple } from "../../mixing/color.ts";
import { PIGMENTS, WAVELENGTHS } from "./pigments.ts";

interface Props {
  parts: readonly number[];
  reflectance: number[];
  ideal: Triple;
}

/** Where idealized CMY cuts the spectrum, in nanometers. */
const BANDS = [
  { name: "blue", from: 380, to: 490, channel: "b" },
  { name: "green", from: 490, to: 580, channel: "g" },
  { name: "red", from: 580, to: 750, channel: "r" },
] as const;
const TICKS = [400, 450, 500, 550, 600, 650, 700];
const DASHES = ["none", "8 3", "2 3", "12 3 2 3", "5 5"];

const x = (wavelength: number) => wavelength - 380;
const y = (share: number) => 150 * (1 - share);
const curve = (shares: number[]) =>
  shares.map((share, index) => `${x(WAVELENGTHS[index])},${y(share)}`).join(" ");
const percent = (share: number) => number(Math.min(share, 1), { style: "percent" });

/** How much light each pigment, their mixture and the ideal inks give back, as a chart and as a table. */
export function Spectrum({ parts, reflectance, ideal }: Props) {
  const [showsTable, setShowsTable] = useState(false);
  const light = convertRgbToLrgb(fractions(ideal));
  const pigments = PIGMENTS.map(({ id, srgb, paint }, index) => ({
    name: t(`channel-${id}`),
    shares: paint.R,
    style: { stroke: hex(srgb), strokeWidth: 2.5, strokeDasharray: DASHES[index] },
  })).filter((_, index) => parts[index]);
  const lines = [
    ...pigments,
    {
      name: t("paint-ideal"),
      shares: WAVELENGTHS.map((wavelength) => light[BANDS.find(({ to }) => wavelength <= to)!.channel]),
      style: { stroke: "#000", strokeWidth: 1.5 },
    },
    { name: t("paint-real"), shares: reflectance, style: { stroke: "#000", strokeWidth: 4.5 } },
  ];

  return (
    <>
      <div class="spectrum">
        <svg viewBox="-42 -22 420 196" role="img" aria-label={t("spectrum")}>
          {BANDS.map(({ name, from, to }) => (
            <g key={name}>
              <rect x={x(from) + 1} width={to - from - 2} height={y(0)} />
              <text x={x((from + to) / 2)} y="-7">{t(`way-${name}`)}</text>
            </g>
          ))}
          {TICKS.map((tick) => <text key={tick} x={x(tick)} y="168">{number(tick)}</text>)}
          <text x={x(745)} y="168">nm</text>
          {[0, 0.5, 1].map((share) => <text key={share} x="-21" y={y(share) + 4}>{percent(share)}</text>)}
          {lines.map(({ name, shares, style }) => (
            <polyline
              key={name}
              points={curve(shares)}
              style={style}
            />
          ))}
        </svg>
        <ul>
          {lines.toReversed().map(({ name, style }) => (
            <li key={name}>
              <svg viewBox="0 -4 28 8" aria-hidden="true">
                <line x2="28" style={style} />
              </svg>
              {name}
            </li>
          ))}
        </ul>
      </div>
      <details onToggle={(event) => setShowsTable(event.currentTarget.open)}>
        <summary>{t("spectrum-table")}</summary>
        {showsTable && (
          <table class="spectrum-table">
            <caption class="visually-hidden">{t("spectrum")}</caption>
            <thead>
              <tr>
                <th scope="col">nm</th>
                {lines.map(({ name }) => <th key={name} scope="col">{name}</th>)}
              </tr>
            </thead>
            <tbody>
              {TICKS.map((tick) => (
                <tr key={tick}>
                  <th scope="row">{number(tick)}</th>
                  {lines.map(({ name, shares }) => (
                    <td key={name}>{percent(shares[WAVELENGTHS.indexOf(tick)])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </>
  );
}
