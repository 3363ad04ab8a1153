// One option: a control for the host, or a line for everyone else.

import { number, t } from "../../shared/i18n.ts";
import { type Chosen, type Field, type Value, valueOf } from "./catalog.ts";

export interface Setting {
  field: Field;
  chosen: Chosen;
  players: number;
}

function nameOf({ key }: Field, value: Value, players: number): string {
  if (typeof value === "boolean") return t(value ? "options-yes" : "options-no");
  if (typeof value === "string") return t(`option-${key}-${value}`);
  if (value === null) return t(`option-${key}-usual`, { rounds: players < 5 ? 3 : 2 });
  return key === "level" ? t("option-level-topic", { value }) : number(value);
}

/** A named choice explains itself; a number or a switch has one line for all its values. */
function helpFor({ field, chosen, players }: Setting): string {
  const value = valueOf(field, chosen);
  if (field.key === "questions" && Number(value) < players) return t("help-questions-few");
  return t(typeof value === "string" ? `help-${field.key}-${value}` : `help-${field.key}`);
}

export function Control(props: Setting & { refusal: string | null; choose(value: Value): void }) {
  const { field, chosen, players, refusal, choose } = props;
  const value = valueOf(field, chosen);
  const shared = { name: field.key, "aria-describedby": `help-${field.key}` };
  return (
    <div class="option">
      <label>
        <span>{t(`option-${field.key}`)}</span>
        {typeof value === "boolean"
          ? (
            <input
              {...shared}
              type="checkbox"
              role="switch"
              checked={value}
              onChange={() => choose(!value)}
            />
          )
          : (
            <select
              {...shared}
              value={String(value)}
              onChange={(event) => choose(field.values[event.currentTarget.selectedIndex])}
            >
              {field.values.map((each) => (
                <option key={String(each)} value={String(each)}>{nameOf(field, each, players)}</option>
              ))}
            </select>
          )}
      </label>
      <p id={`help-${field.key}`} class="muted">{helpFor(props)}</p>
      {refusal && <p class="options-refusal" role="alert">{refusal}</p>}
    </div>
  );
}

export function Reading(props: Setting) {
  const { field, chosen, players } = props;
  return (
    <div class="option">
      <dt>{t(`option-${field.key}`)}</dt>
      <dd>{nameOf(field, valueOf(field, chosen), players)}</dd>
      <dd class="muted">{helpFor(props)}</dd>
    </div>
  );
}
