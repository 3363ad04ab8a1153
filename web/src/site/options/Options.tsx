// The lobby's form: a few named presets first, and every option behind them.

import { useState } from "preact/hooks";
import { addMessages, t } from "../../shared/i18n.ts";
import type { TableGame } from "../../shared/protocol.ts";
import { type Chosen, fieldsOf, objection, PRESETS, same, tidy } from "./catalog.ts";
import { useDraft } from "./draft.ts";
import { Control, Reading } from "./Fields.tsx";
import "./options.css";
import { OwnCards } from "./OwnCards.tsx";

await addMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

interface Props {
  game: TableGame;
  /** The table's options, less `custom`. */
  options: Chosen;
  players: number;
  /** Without `custom`, the table keeps its own cards. A refusal's message is shown to the host. */
  onChange(options: Chosen): Promise<unknown>;
  /** Guests read the options, and cannot change them. */
  disabled: boolean;
  /** How many cards of its own the table has, and, for the host, what is on them. */
  cardCount: number;
  loadCards(): Promise<string[][]>;
}

function presetOf(game: TableGame, chosen: Chosen): string {
  return Object.keys(PRESETS[game]).find((name) => same(game, PRESETS[game][name], chosen)) ?? "house";
}

function Preset({ name }: { name: string }) {
  return (
    <>
      <strong>{t(`preset-${name}`)}</strong> <span class="muted">{t(`preset-${name}-about`)}</span>
    </>
  );
}

function RuleSets({ game }: Pick<Props, "game">) {
  return game === "coloretto" ? <p class="options-note muted">{t("options-rule-sets")}</p> : null;
}

function ForGuests({ game, options, players, cardCount }: Props) {
  const preset = presetOf(game, options);
  return (
    <div class="options">
      <p class="preset">
        <Preset name={preset} />
      </p>
      <RuleSets game={game} />
      {cardCount > 0 && <p class="options-note">{t("options-own-count", { count: cardCount })}</p>}
      <details open={preset === "house"}>
        <summary>{t("options-all")}</summary>
        <dl>
          {fieldsOf(game, options).map((field) => (
            <Reading key={field.key} field={field} chosen={options} players={players} />
          ))}
        </dl>
      </details>
    </div>
  );
}

function ForHost(props: Props) {
  const { game, players } = props;
  const { chosen, cards, failure, send } = useDraft(game, props.options, props.onChange);
  const cardCount = cards?.length ?? props.cardCount;
  const [refusal, setRefusal] = useState<{ key: string; reason: string } | null>(null);
  const preset = presetOf(game, chosen);

  function choose(key: string, wanted: Chosen) {
    const reason = objection(game, wanted, cardCount);
    setRefusal(reason ? { key, reason } : null);
    if (!reason) send(tidy(game, wanted));
  }
  /** When the last of its own cards goes, a table that played with those alone gets the printed ones back. */
  function chooseCards(custom: string[][]) {
    const deck = objection(game, chosen, custom.length) ? "standard" : chosen.deck;
    setRefusal(null);
    send({ ...tidy(game, { ...chosen, deck }), custom });
  }
  return (
    <div class="options">
      <div class="presets" role="radiogroup" aria-label={t("options-presets")}>
        {Object.entries(PRESETS[game]).map(([name, options]) => (
          <label key={name} class="preset">
            <input
              type="radio"
              name="preset"
              value={name}
              checked={name === preset}
              onChange={() => choose("preset", options)}
            />
            <Preset name={name} />
          </label>
        ))}
      </div>
      <RuleSets game={game} />
      <details class="options-all">
        <summary>
          {t("options-all")} {preset === "house" && <span class="options-tag">{t("preset-house")}</span>}
        </summary>
        {fieldsOf(game, chosen).map((field) => (
          <Control
            key={field.key}
            field={field}
            chosen={chosen}
            players={players}
            refusal={refusal?.key === field.key ? refusal.reason : null}
            choose={(value) => choose(field.key, { ...chosen, [field.key]: value })}
          />
        ))}
      </details>
      {game !== "coloretto" && (
        <OwnCards
          count={cardCount}
          load={props.loadCards}
          changed={cards}
          onChange={chooseCards}
          alone={chosen.deck === "none"}
          setAlone={(alone) => choose("deck", { ...chosen, deck: alone ? "none" : "standard" })}
        />
      )}
      {failure && <p class="options-refusal options-failure" role="alert">{failure}</p>}
    </div>
  );
}

export default function Options(props: Props) {
  return props.disabled ? <ForGuests {...props} /> : <ForHost key={props.game} {...props} />;
}
