// The lobby's form: a few named presets first, and every option behind them.

import { useState } from "preact/hooks";
import { applied, type Chosen, type OptionForm, same, tidy } from "../../games/options.ts";
import { t } from "../../shared/i18n.ts";
import { useDraft } from "./draft.ts";
import { Control, Reading } from "./Fields.tsx";
import "./options.css";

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

/** Undefined for house rules. */
function presetOf(form: OptionForm, chosen: Chosen): string | undefined {
  return Object.keys(form.presets).find((name) => {
    const preset = applied(form, form.presets[name], chosen);
    return preset && same(form, preset, chosen);
  });
}

function Preset({ form: { family }, name }: { form: OptionForm; name: string | undefined }) {
  return (
    <>
      <strong>{t(name ? `preset-${family}-${name}` : "preset-house")}</strong>{" "}
      <span class="muted">{t(name ? `preset-${family}-${name}-about` : "preset-house-about")}</span>
    </>
  );
}

function Note({ form: { note } }: { form: OptionForm }) {
  return note ? <p class="options-note muted">{note()}</p> : null;
}

function ForGuests({ form, options, players, ownCount }: Props) {
  const preset = presetOf(form, options);
  return (
    <div class="options">
      <p class="preset">
        <Preset form={form} name={preset} />
      </p>
      <Note form={form} />
      {ownCount > 0 && <p class="options-note">{form.ownList?.summary(ownCount)}</p>}
      <details open={!preset}>
        <summary>{t("options-all")}</summary>
        <dl>
          {form.fields(options).map((field) => (
            <Reading key={field.key} form={form} field={field} chosen={options} players={players} />
          ))}
        </dl>
      </details>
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
          <label key={name} class="preset">
            <input
              type="radio"
              name="preset"
              value={name}
              checked={name === preset}
              disabled={!applied(form, options, chosen)}
              onChange={() => choose("preset", applied(form, options, chosen)!)}
            />
            <Preset form={form} name={name} />
          </label>
        ))}
      </div>
      <Note form={form} />
      <details class="options-all">
        <summary>
          {t("options-all")} {!preset && <span class="options-tag">{t("preset-house")}</span>}
        </summary>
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
      </details>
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
