// The buttons keep their places and stay in the page all game, so that neither a thumb nor the focus loses them.

import type { ComponentChildren } from "preact";
import { Glyph } from "../../board/Card.tsx";
import { pulse } from "../../board/motion.ts";
import { t } from "../../shared/i18n.ts";
import { JESTER } from "./art.tsx";
import { JOKER_POINTS } from "./cards.ts";
import { canSort, type StandingOrder, useKeepDrawing } from "./repeat.ts";
import { findMove, type MoveType, type Scene } from "./scene.ts";
import { signed } from "./words.ts";

interface ActionProps {
  name: string;
  shortcut: string;
  /** Undefined while the button has nothing to do. */
  act: (() => void) | undefined;
  primary?: boolean;
  hinted?: boolean;
  pressed?: boolean;
  /** It would act, had a column been picked. */
  needsColumn?: boolean;
  children: ComponentChildren;
}

function pointAtColumns(): void {
  document.querySelectorAll('.co-gain:not([data-sign="none"])').forEach((gain, at) =>
    pulse(gain, { delay: 60 * at })
  );
}

function Action({ name, shortcut, act, primary, hinted, pressed, needsColumn, children }: ActionProps) {
  return (
    <button
      type="button"
      class={act && primary ? "button primary" : "button"}
      data-action={name}
      data-once
      data-key={`Key${shortcut}`}
      data-hinted={hinted}
      aria-keyshortcuts={shortcut}
      aria-disabled={!act}
      aria-pressed={pressed}
      aria-describedby={!act && needsColumn ? "co-prompt" : undefined}
      onClick={act ?? (needsColumn ? pointAtColumns : undefined)}
    >
      {children}
      <kbd aria-hidden>{shortcut}</kbd>
    </button>
  );
}

interface Props {
  scene: Scene;
  count: number;
  /** Whether there is more than one move to make, so that the page may offer to repeat one. */
  repeats: boolean;
  /** The board's own, since it goes on while the buttons are not drawn. */
  passing: StandingOrder;
}

export function Actions({ scene, count, repeats, passing }: Props) {
  const { view, me, legal, hint, picked } = scene;
  const sorting = useKeepDrawing(scene, count);
  const { taken, jokers, joker_played } = view.players[me!];
  const mayBeAsked = taken && Boolean(jokers) && !joker_played;
  const maySort = sorting.on || (repeats && view.drawn !== null && view.turn === me && canSort(view, me!));
  const gain = picked === null ? null : signed(view.columns[picked].gains[me!]);

  function offer(type: MoveType, column: number | null = null) {
    const move = findMove(legal, type, column);
    const hinted = move && hint ? findMove([hint], type, column) !== undefined : false;
    const needsColumn = legal.some((move) => move.type === type);
    return { name: type, hinted, needsColumn, act: move && (() => scene.move(move)) };
  }
  const [take, joker] = [offer("take", picked), offer("joker", picked)];

  return (
    <div class="co-actions" role="group" aria-label={t("co-actions")}>
      {mayBeAsked
        ? <Action shortcut="P" primary={picked === null} {...offer("pass")}>{t("co-pass")}</Action>
        : <Action shortcut="D" primary={picked === null} {...offer("draw")}>{t("co-draw")}</Action>}
      {mayBeAsked && repeats
        ? (
          <Action name="keep-passing" shortcut="K" pressed={passing.on} act={passing.toggle}>
            <small>{t("co-keep-passing")}</small>
          </Action>
        )
        : maySort
        ? (
          <Action name="keep-drawing" shortcut="K" pressed={sorting.on} act={sorting.toggle}>
            <small>{t("co-keep-drawing")}</small>
          </Action>
        )
        : <Action shortcut="T" primary={!joker.hinted} {...take}>{t("co-take")} {take.act && gain}</Action>}
      {view.options.rules === "columns" && (
        <Action shortcut="J" primary={taken || joker.hinted} {...joker}>
          <Glyph path={JESTER} />
          <span>
            {t("co-play-joker")}
            {joker.act && <small>{t("co-joker-gain", { gain: gain!, bonus: signed(JOKER_POINTS) })}</small>}
          </span>
        </Action>
      )}
    </div>
  );
}
