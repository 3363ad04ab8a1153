import { Avatar } from "../../board/Avatar.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { CollectorView, ColorettoView, Line } from "../../shared/protocol.ts";
import { KindChip } from "./art.tsx";
import "./sheet.css";
import { type Scene, sum } from "./scene.ts";
import { signed } from "./words.ts";

/** A column of the sheet, with a cell for each seat. */
interface Part {
  label: string;
  cells: string[];
  total?: boolean;
}

/** The sheet holds running scores, so a round's own figure is the step from the one before. */
function roundParts({ sheet, players, phase }: ColorettoView): Part[] {
  const parts: Part[] = sheet.map((scores, index) => ({
    label: t("co-round", { round: index + 1 }),
    cells: scores.map((score, seat) => signed(score - (sheet[index - 1]?.[seat] ?? 0))),
  }));
  const written = sheet.at(-1);
  if (written) {
    parts.push({
      label: t("co-total"),
      cells: written.map((score) => number(score)),
      total: true,
    });
  }
  if (phase !== "over" && players.some(({ score }, seat) => score !== written?.[seat])) {
    parts.push({ label: t("co-if-ended"), cells: players.map(({ score }) => number(score)) });
  }
  return parts;
}

function classicParts({ players }: ColorettoView): Part[] {
  const part = (label: string, counts: (line: Line) => boolean) => ({
    label,
    cells: players.map(({ lines }) => signed(sum(lines.filter(counts).map(({ points }) => points)))),
  });
  return [
    part(t("co-plus-colors"), ({ card, points }) => card !== "plus2" && points > 0),
    part(t("co-minus-colors"), ({ points }) => points < 0),
    part(t("co-bonus-cards"), ({ card }) => card === "plus2"),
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

/** A player to a row, where a name has room. */
export function Sheet({ scene: { view, names, marks, me } }: { scene: Scene }) {
  const { options } = view;
  const parts = options.rules === "classic" ? classicParts(view) : roundParts(view);
  const scoring = options.rules === "classic" ? "classic" : options.scoring ?? "final";
  return (
    <>
      <table class="co-sheet co-scores" aria-label={t("co-sheet")}>
        <thead>
          <tr>
            <td />
            {parts.map(({ label }) => <th key={label} scope="col">{label}</th>)}
          </tr>
        </thead>
        <tbody>
          {names.map((name, seat) => (
            <tr key={seat} data-won={view.winners.includes(seat)} data-me={seat === me}>
              <th scope="row">
                <span>
                  <Avatar mark={marks[seat]} />
                  <bdi title={name}>{name}</bdi>
                </span>
              </th>
              {parts.map(({ label, cells, total }) => <td key={label} data-total={total}>{cells[seat]}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
      <JokerUses players={view.players} names={names} />
      <p class="co-note">{t(`co-scoring-${scoring}`)}</p>
    </>
  );
}
