import { Avatar } from "../../board/Avatar.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { CollectorView, ColorettoView, Line } from "../../shared/protocol.ts";
import { KindChip } from "./art.tsx";
import "./sheet.css";
import { type Scene, sum } from "./scene.ts";
import { signed } from "./words.ts";

interface Row {
  label: string;
  cells: string[];
  total?: boolean;
}

/** The sheet holds running scores, so a round's own line is the step from the one before. */
function roundRows({ sheet, players, phase, round }: ColorettoView): Row[] {
  const rows: Row[] = sheet.map((scores, index) => ({
    label: t("co-round", { round: index + 1 }),
    cells: scores.map((score, seat) => signed(score - (sheet[index - 1]?.[seat] ?? 0))),
  }));
  const written = sheet.at(-1);
  if (written) rows.push({ label: t("co-total"), cells: written.map((score) => number(score)), total: true });
  if (phase !== "over" && players.some(({ score }, seat) => score !== written?.[seat])) {
    rows.push({ label: t("co-if-ended", { round }), cells: players.map(({ score }) => number(score)) });
  }
  return rows;
}

function classicRows({ players }: ColorettoView): Row[] {
  const row = (label: string, counts: (line: Line) => boolean) => ({
    label,
    cells: players.map(({ lines }) => signed(sum(lines.filter(counts).map(({ points }) => points)))),
  });
  return [
    row(t("co-plus-colors"), ({ card, points }) => card !== "plus2" && points > 0),
    row(t("co-minus-colors"), ({ points }) => points < 0),
    row(t("co-bonus-cards"), ({ card }) => card === "plus2"),
    { label: t("co-total"), cells: players.map(({ score }) => number(score)), total: true },
  ];
}

function JokerUses({ players, names }: { players: CollectorView[]; names: string[] }) {
  const uses = players.map(({ lines }) => lines.flatMap(({ card, jokers = 0 }) => Array(jokers).fill(card)));
  if (!uses.flat().length) return null;
  return (
    <div class="co-uses">
      <span class="muted">{t("co-jokers-count-as")}</span>
      {uses.map((cards, seat) =>
        cards.length > 0 && (
          <span key={seat} data-seat={seat}>
            <bdi>{names[seat]}</bdi> {cards.map((card, at) => <KindChip key={at} card={card} />)}
          </span>
        )
      )}
    </div>
  );
}

export function Sheet({ scene: { view, names, marks, me } }: { scene: Scene }) {
  const { options } = view;
  const rows = options.rules === "classic" ? classicRows(view) : roundRows(view);
  const scoring = options.rules === "classic" ? "classic" : options.scoring ?? "final";
  const flags = (seat: number) => ({ "data-won": view.winners.includes(seat), "data-me": seat === me });
  return (
    <>
      <table class="co-sheet" data-crowded={names.length > 3} aria-label={t("co-sheet")}>
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col" {...flags(seat)}>
                <span class="co-sheet-mark">
                  <Avatar mark={marks[seat]} />
                  {seat === me && <small>{t("co-you")}</small>}
                </span>
                <bdi title={name}>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells, total }) => (
            <tr key={label} data-total={total}>
              <th scope="row">{label}</th>
              {cells.map((cell, seat) => <td key={seat} {...flags(seat)}>{cell}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
      <JokerUses players={view.players} names={names} />
      <p class="co-note">{t(`co-scoring-${scoring}`)}</p>
    </>
  );
}
