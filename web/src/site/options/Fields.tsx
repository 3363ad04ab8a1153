// One option: a control for the host, or a line for everyone else.

import { type Value, valueOf } from "../../games/options.ts";
import { t } from "../../shared/i18n.ts";
import { labelOf, type Setting, titleOf } from "./words.ts";

/** A named choice explains itself; a number or a switch has one line for all its values. */
function helpFor({ form: { family, help }, field, chosen, players }: Setting): string {
  const [{ key }, value] = [field, valueOf(field, chosen)];
  return help?.(key, value, players) ??
    t(typeof value === "string" ? `help-${family}-${key}-${value}` : `help-${family}-${key}`);
}

export function Control(props: Setting & { refusal: string | null; choose(value: Value): void }) {
  const { field, chosen, refusal, choose } = props;
  const value = valueOf(field, chosen);
  const shared = { name: field.key, "aria-describedby": `help-${field.key}` };
  return (
    <div class="option">
      <label>
        <span>{titleOf(props)}</span>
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
                <option key={String(each)} value={String(each)}>{labelOf(props, each)}</option>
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
  const { field, chosen } = props;
  return (
    <div class="option">
      <dt>{titleOf(props)}</dt>
      <dd>{labelOf(props, valueOf(field, chosen))}</dd>
      <dd class="muted">{helpFor(props)}</dd>
    </div>
  );
}
