import { Announcer } from "../../board/Announcer.tsx";
import { t } from "../../shared/i18n.ts";
import type { PublicEvent } from "../../shared/protocol.ts";
import { cardName } from "./cards.ts";
import { reasonInWords } from "./coach/reasons.ts";
import { tieInWords } from "./Result.tsx";
import { deedInWords, roundInWords } from "./story.ts";
import { isMyTurn, type Scene } from "./scene.ts";
import { moveInWords, turnInWords } from "./words.ts";

/** The game for a screen reader. */
export function Announcements({ scene, count }: { scene: Scene; count: number }) {
  const { view, names, story, hint, advice } = scene;
  const over = view.phase === "over";
  const placing = isMyTurn(scene) && view.drawn && t("co-prompt-place", { card: cardName(view.drawn) });
  const news = [
    view.sheet.length > 0 && !over ? roundInWords(view, names) : "",
    view.last_round && !over ? t("co-last-round") : "",
    hint ? t("co-hint-is", { move: moveInWords(hint) }) : "",
    reasonInWords(advice?.choices[0].pro ?? null, names),
  ];
  const describe = (event: PublicEvent) => deedInWords(story.find((deed) => deed.event === event)!, scene);
  return (
    <>
      <Announcer
        count={count}
        recent={story.map(({ event }) => event)}
        describe={describe}
        status={placing || `${turnInWords(scene)} ${over && tieInWords(scene) || ""}`.trim()}
      />
      <div class="co-news visually-hidden" aria-live="polite">
        {news.map((line, place) => <p key={place}>{line}</p>)}
      </div>
    </>
  );
}
