import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card, Glyph } from "../../board/Card.tsx";
import { colorName } from "../../board/palette.ts";
import { t } from "../../shared/i18n.ts";
import type { Color } from "../../shared/protocol.ts";
import { HintButton } from "./HintButton.tsx";
import { CROSS } from "./marks.ts";
import { offers, type WordTable } from "./table.ts";

/** More cards than this do not fit in one fan. */
const FAN = 11;

/** In Color Master, the colors that cannot match, since a teammate's card of each already lies face up. */
function spentByTeam({ view }: WordTable): Color[] {
  const team = view.rows.at(-1)?.players ?? [];
  const asked = view.phase === "clue" || view.phase === "play";
  if (view.game !== "master" || !asked || !team.includes(view.seat ?? -1)) return [];
  return view.hand.filter((color) => team.some((seat) => view.players[seat].front.includes(color)));
}

function spread(held: number) {
  return {
    class: "match-hand",
    "aria-label": t("match-hand"),
    "data-fan": held <= FAN,
    style: { "--held": held },
  };
}

function Held({ table, color }: { table: WordTable; color: Color }) {
  return (
    <>
      <Card color={color} />
      {spentByTeam(table).includes(color) && (
        <span class="match-spent" role="img" aria-label={t("master-spent")}>
          <Glyph path={CROSS} />
        </span>
      )}
    </>
  );
}

function SpentKey({ table }: { table: WordTable }) {
  if (!table.mine || spentByTeam(table).length === 0) return null;
  return (
    <p class="match-note match-key" aria-hidden="true">
      <span class="match-spent">
        <Glyph path={CROSS} />
      </span>
      {t("master-spent")}
    </p>
  );
}

interface PickerProps {
  colors: Color[];
  /** The id of what the pick answers. */
  about: string;
  /** The button's words, once a card is lifted. */
  label(color: Color): string;
  pick(color: Color): void;
  face?(color: Color): ComponentChildren;
  /** Under the cards, and beside the button. */
  note?: ComponentChildren;
  more?: ComponentChildren;
}

/** A card is played for good, so it takes two steps: lift it, then press a button that lies apart from it. */
export function Picker({ colors, about, label, pick, face, note, more }: PickerProps) {
  const [lifted, lift] = useState<Color | null>(null);

  function submit(event: Event) {
    event.preventDefault();
    if (lifted) pick(lifted);
  }
  return (
    <form class="match-choice" onSubmit={submit}>
      <div role="radiogroup" aria-describedby={about} {...spread(colors.length)}>
        {colors.map((color, index) => (
          <label key={color} style={{ "--at": index }}>
            <input
              type="radio"
              name="card"
              value={color}
              checked={color === lifted}
              onChange={() => lift(color)}
            />
            {face?.(color) ?? <Card color={color} />}
          </label>
        ))}
      </div>
      {note}
      <div class="match-actions" data-sticky={lifted !== null}>
        <button type="submit" class="button primary" aria-disabled={!lifted}>
          {lifted ? label(lifted) : t("match-pick")}
        </button>
        {more}
      </div>
    </form>
  );
}

function Choice({ table }: { table: WordTable }) {
  const plays = offers(table, "play");
  const hinted = table.hint?.move.type === "play" ? table.hint.move.color : null;
  return (
    <Picker
      colors={plays.map(({ color }) => color)}
      about="match-clue"
      label={(color) => t("match-play", { color: colorName(color) })}
      pick={(color) => table.move({ ...plays[0], color })}
      face={(color) => (
        <>
          <Held table={table} color={color} />
          {color === hinted && <span class="match-hinted">{t("match-hint")}</span>}
        </>
      )}
      note={<SpentKey table={table} />}
      more={
        <>
          <HintButton table={table} />
          <span class="visually-hidden" role="status">
            {hinted && t("match-hint-play", { color: colorName(hinted) })}
          </span>
        </>
      }
    />
  );
}

export function Hand({ table }: { table: WordTable }) {
  const { hand, phase } = table.view;
  if (table.mine && phase === "play") return <Choice table={table} />;
  return (
    <div>
      <ul {...spread(hand.length)}>
        {hand.map((color, index) => (
          <li key={color} style={{ "--at": index }}>
            <Held table={table} color={color} />
          </li>
        ))}
      </ul>
      <SpentKey table={table} />
    </div>
  );
}
