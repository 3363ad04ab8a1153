import { CardBack } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { ColorettoView } from "../../shared/protocol.ts";
import { AnyCard, KindChip, LastRoundCard } from "./art.tsx";
import { KINDS } from "./cards.ts";
import { deckSize, findMove, type Scene } from "./scene.ts";

/** Tapping the deck draws, as the Draw button does for keyboards and screen readers. */
export function Deck({ scene: { view, legal, hint, move } }: { scene: Scene }) {
  const size = deckSize(view);
  const draw = findMove(legal, "draw");
  return (
    <div class="co-supply">
      <div
        class="co-deck"
        data-ready={Boolean(draw)}
        data-size={Math.min(size, 3)}
        data-hinted={hint?.type === "draw"}
        onClick={() => draw && move(draw)}
        aria-hidden
      >
        <CardBack>{number(size)}</CardBack>
      </div>
      <div class="co-drawn">{view.drawn && <AnyCard card={view.drawn} />}</div>
      {view.options.rules === "classic" && view.last_round && (
        <div class="co-last" aria-hidden>
          <LastRoundCard />
        </div>
      )}
    </div>
  );
}

export function DeckContents({ view }: { view: ColorettoView }) {
  return (
    <>
      <ul class="co-contents">
        {KINDS.filter((card) => view.deck[card]).map((card) => (
          <li key={card}>
            <KindChip card={card} /> <b>{number(view.deck[card]!)}</b>
          </li>
        ))}
      </ul>
      {view.options.rules === "classic" && !view.last_round && <p class="co-note">{t("co-last-card-lies")}
      </p>}
    </>
  );
}
