import { Glyph } from "../../board/Card.tsx";
import { t } from "../../shared/i18n.ts";
import { reasonInWords } from "./coach/reasons.ts";
import { recapInBrief, recapOf } from "./recap.ts";
import { deedInWords, inBrief } from "./story.ts";
import { isMyTurn, type Scene } from "./scene.ts";
import { moveInWords, promptInWords, turnInWords } from "./words.ts";

const BULB =
  "M12 1.5a7.5 7.5 0 0 1 4.6 13.4c-.7.6-1.1 1.3-1.1 2.1v.5h-7V17c0-.8-.4-1.5-1.1-2.1A7.5 7.5 0 0 1 12 1.5z" +
  "M8.5 19h7v1.5l-2 2h-3l-2-2z";

/** The line above the turn: a hint, or how a round without a score sheet ended, or else the last deed. */
function latestInWords(scene: Scene): string | null {
  const { view, story, names, me, hint } = scene;
  if (hint) return t("co-hint-is", { move: moveInWords(hint) });
  const recap = view.options.rules === "classic" && me !== null && !view.players[me].taken;
  const deed = story.findLast(({ kind }) => kind && kind !== "opening");
  return (recap && recapInBrief(recapOf(story, me), names)) ||
    (deed ? deedInWords(inBrief(deed), scene) : null);
}

export function Status({ scene, askHint }: { scene: Scene; askHint: (() => void) | null }) {
  const ready = scene.legal.length > 0;
  return (
    <div class="co-status" data-mine={isMyTurn(scene)}>
      <div>
        <p class="co-latest" data-coach={scene.hint !== null}>{latestInWords(scene)}</p>
        {scene.advice && <p class="co-because">{reasonInWords(scene.advice.choices[0].pro, scene.names)}</p>}
        <p class="co-turn">{turnInWords(scene)}</p>
        <p id="co-prompt" class="co-prompt">{promptInWords(scene)}</p>
      </div>
      {askHint && scene.me !== null && (
        <button
          type="button"
          class="button co-ask"
          data-key="KeyH"
          title={t("co-hint")}
          aria-label={t("co-hint")}
          aria-keyshortcuts="H"
          aria-disabled={!ready}
          onClick={ready ? askHint : undefined}
        >
          <Glyph path={BULB} />
        </button>
      )}
    </div>
  );
}
