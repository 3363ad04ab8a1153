// The lobby's form: a few named presets first, and every option behind them.

import { useState } from "preact/hooks";
import { applied, type Chosen, type OptionForm, tidy } from "../../games/options.ts";
import { t } from "../../shared/i18n.ts";
import { Fold } from "../parts/Fold.tsx";
import { useDraft } from "./draft.ts";
import { Control, Reading } from "./Fields.tsx";
import "./options.css";
import { presetOf } from "./words.ts";

interface Props {
  form: OptionForm;
  /** The table's options, less its own list. */
  options: Chosen;
  players: number;
  /** Without the own list, the table keeps the one it has. A refusal's message is shown to the host. */
  onChange(options: Chosen): Promise<unknown>;
  /** Guests read the options, and cannot change them. */
  disabled: boolean;
  /** How long the table's own list is, and, for the host, what is in it. */
  ownCount: number;
  loadOwn(): Promise<unknown[]>;
}

function Note({ form: { note } }: { form: OptionForm }) {
  return note ? <p class="options-note muted">{note()}</p> : null;
}

function ForGuests({ form, options, players }: Props) {
  return (
    <div class="options">
      <dl>
        {form.fields(options).map((field) => (
          <Reading key={field.key} form={form} field={field} chosen={options} players={players} />
        ))}
      </dl>
      <Note form={form} />
    </div>
  );
}

function ForHost(props: Props) {
  const { form, players } = props;
  const { chosen, ownList, failure, send } = useDraft(form, props.options, props.onChange);
  const ownCount = ownList?.length ?? props.ownCount;
  const [refusal, setRefusal] = useState<{ key: string; reason: string } | null>(null);
  const preset = presetOf(form, chosen);

  function choose(key: string, wanted: Chosen, list?: unknown[]): void {
    const reason = form.objection?.(wanted, list?.length ?? ownCount);
    setRefusal(reason ? { key, reason } : null);
    if (!reason) send(tidy(form, wanted), list);
  }
  return (
    <div class="options">
      <div class="presets" role="radiogroup" aria-label={t("options-presets")}>
        {Object.entries(form.presets).map(([name, options]) => (
          <label key={name} class="choice" data-chosen={name === preset}>
            <input
              type="radio"
              name="preset"
              value={name}
              checked={name === preset}
              disabled={!applied(form, options, chosen)}
              onChange={() =>
                choose("preset", applied(form, options, chosen)!)}
            />
            <strong>{t(`preset-${form.family}-${name}`)}</strong>{" "}
            <span class="muted">{t(`preset-${form.family}-${name}-about`)}</span>
          </label>
        ))}
      </div>
      <Note form={form} />
      <Fold class="options-all" title={t("options-all")}>
        {form.fields(chosen).map((field) => (
          <Control
            key={field.key}
            form={form}
            field={field}
            chosen={chosen}
            players={players}
            refusal={refusal?.key === field.key ? refusal.reason : null}
            choose={(value) => choose(field.key, { ...chosen, [field.key]: value })}
          />
        ))}
      </Fold>
      {form.ownList && (
        <form.ownList.Editor
          chosen={chosen}
          count={ownCount}
          load={props.loadOwn}
          changed={ownList}
          choose={(wanted, list) => choose(form.ownList!.key, wanted, list)}
        />
      )}
      {failure && <p class="options-refusal options-failure" role="alert">{failure}</p>}
    </div>
  );
}

export default function Options(props: Props) {
  return props.disabled ? <ForGuests {...props} /> : <ForHost {...props} />;
}
