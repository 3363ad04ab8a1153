// What the server made of a list: its cells, with a tick for each row and column that gives topics.

import { number, t } from "../shared/i18n.ts";
import type { CardList } from "../shared/protocol.ts";
import { filledColumns, type Ticks, toggleColumn } from "./ticks.ts";

const LONGEST_SHOWN = 120;

interface Props {
  list: CardList;
  ticks: Ticks;
  onTick(ticks: Ticks): void;
}

export function Preview({ list, ticks, onTick }: Props) {
  const columns = filledColumns(list);
  return (
    <div class="cards-grid" role="group" aria-label={t("cards-ticks")}>
      <table>
        {columns.length > 1 && (
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  <label>
                    <input
                      type="checkbox"
                      checked={ticks.columns.includes(column)}
                      aria-label={t("cards-column", { number: column })}
                      onChange={() => onTick(toggleColumn(ticks, column))}
                    />
                    <span aria-hidden="true">{number(column)}</span>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {list.rows.map((cells, row) => (
            <tr key={row}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={ticks.rows[row]}
                    aria-label={t("cards-row", { number: row + 1 })}
                    onChange={() => onTick({ ...ticks, rows: ticks.rows.with(row, !ticks.rows[row]) })}
                  />
                  <span aria-hidden="true">{number(row + 1)}</span>
                </label>
              </th>
              {columns.map((column) => {
                const cell = cells[column - 1] ?? "";
                const text = cell.length > LONGEST_SHOWN ? `${cell.slice(0, LONGEST_SHOWN)}…` : cell;
                const used = ticks.rows[row] && ticks.columns.includes(column);
                return <td key={column}>{text && (used ? <bdi>{text}</bdi> : <s dir="auto">{text}</s>)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
