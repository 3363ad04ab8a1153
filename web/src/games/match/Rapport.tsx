// Beside the verdict: how alike the table thought, and who and what stood out.

import { Avatar } from "../../board/Avatar.tsx";
import { t } from "../../shared/i18n.ts";
import { againstBest, gradeName, highlights, percent } from "./ending.ts";
import { gradeOf, rapport } from "./rapport.ts";
import type { WordTable } from "./table.ts";
import "./rapport.css";

/** It fills as the cards turn, toward a notch at the table's best. */
export function Rapport({ table }: { table: WordTable }) {
  const { toBeat = null } = table;
  const value = rapport(table);
  const [grade, best] = [gradeName(value), againstBest(table)];
  // Every table starts at the lowest grade, which says nothing of it until the end.
  const earned = gradeOf(value) !== gradeOf(0) || table.view.phase === "over";
  const beaten = toBeat !== null && value > toBeat;
  return (
    <div class="match-rapport" data-beaten={beaten} style={{ "--value": value, "--best": toBeat }}>
      <p class="match-percent">
        <span>{t("match-rapport")}</span> <b key={value}>{percent(value)}</b>
      </p>
      <p class="match-grade" key={grade}>{earned && grade}</p>
      <div class="match-meter" aria-hidden="true">{toBeat !== null && <i />}</div>
      {best && <p class="match-best" key={beaten}>{best}</p>}
    </div>
  );
}

export function Highlights({ table }: { table: WordTable }) {
  const found = highlights(table);
  if (!found.length) return null;
  return (
    <ul class="match-highlights">
      {found.map(({ kind, title, subject, detail, seats }) => (
        <li key={kind} data-highlight={kind}>
          <h3>{title}</h3>
          <p>
            {seats.map((seat) => <Avatar key={seat} mark={table.seats[seat].mark} />)}
            <strong>{subject}</strong>
          </p>
          <small>{detail}</small>
        </li>
      ))}
    </ul>
  );
}
