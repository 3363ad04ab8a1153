import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace, Glyph } from "../../board/Card.tsx";
import { painted } from "../../board/palette.ts";
import { listed, number, t } from "../../shared/i18n.ts";
import { AnyCard } from "./art.tsx";
import { COLORS } from "./cards.ts";
import { ColorSymbol } from "./pictures.tsx";
import { Meanwhile } from "./Meanwhile.tsx";
import { Sheet } from "./Sheet.tsx";
import { type Scene } from "./scene.ts";
import { outcomeInWords } from "./words.ts";

const CUP =
  "M6 2h12v2h4v3.5c0 2.8-2.2 4.8-5 5a6 6 0 0 1-3.7 3V19H17v3H7v-3h3.7v-3.5A6 6 0 0 1 7 12.5c-2.8-.2-5-2.2-5-5V4h4z" +
  "M4 6v1.5c0 1.3.9 2.3 2.1 2.8L6 6zm14 0-.1 4.3c1.2-.5 2.1-1.5 2.1-2.8V6z";

/** Why the winners won, when points alone did not say. */
export function tieInWords({ view, names }: Scene): string | null {
  const top = view.players[view.winners[0]].score;
  const tied = [...view.players.keys()].filter((seat) => view.players[seat].score === top);
  if (tied.length < 2) return null;
  if (view.options.rules === "classic") return t("co-tie-classic");
  const cards = tied.map((seat) => `\u2068${names[seat]}\u2069 ${number(view.players[seat].collected ?? 0)}`);
  return t(view.winners.length > 1 ? "co-tie-shared" : "co-tie-broken", { cards: listed(cards) });
}

/** The colors' symbols, thrown up from behind the winner's card. */
function Confetti() {
  return (
    <div class="co-confetti" aria-hidden>
      {[...COLORS, ...COLORS, ...COLORS].map((color, piece) => (
        <span key={piece} style={{ ...painted(color), "--piece": piece }}>
          <ColorSymbol color={color} />
        </span>
      ))}
    </div>
  );
}

interface Props {
  scene: Scene;
  /** The address of the game's review. */
  review?: string;
  children: ComponentChildren;
}

export function Result({ scene, review, children }: Props) {
  const { view, me } = scene;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus has just left with the columns.
  useLayoutEffect(() => {
    if (me !== null && document.activeElement === document.body) {
      heading.current!.focus({ preventScroll: true });
    }
  }, []);
  const best = view.players[view.winners[0]].lines.toSorted((a, b) => b.points - a.points).slice(0, 2);
  const tie = tieInWords(scene);
  return (
    <section class="co-result cloth">
      <Confetti />
      <div class="co-fan" aria-hidden>
        {best.map(({ card }) => <AnyCard key={card} card={card} />)}
        <CardFace kind="golden" name={t("co-winner")}>
          <Glyph path={CUP} />
        </CardFace>
      </div>
      <h2 ref={heading} tabIndex={-1}>{outcomeInWords(scene)}</h2>
      {review && <a class="button primary" data-do="to-review" href={review}>{t("co-review-start")}</a>}
      {tie && <p class="co-tie">{tie}</p>}
      {view.sheet.length < (view.rounds ?? 0) && <p>{t("co-ended-early")}</p>}
      {children}
      <div class="co-paper paper">
        <Meanwhile scene={scene} />
        <Sheet scene={scene} />
      </div>
    </section>
  );
}
