import { number, t } from "../../shared/i18n.ts";
import type { Card, ColumnView } from "../../shared/protocol.ts";
import { AnyCard } from "./art.tsx";
import { cardsInWords, grouped } from "./cards.ts";
import "./columns.css";
import { isTaking } from "./story.ts";
import { columnOf, findMove, type Scene } from "./scene.ts";
import { signed } from "./words.ts";

/** A longer column shows each kind of card once, with a count, so that it fits however long it grows. */
const MOST_SPREAD = 4;

function spread(cards: Card[]): [Card, number][] {
  return cards.length > MOST_SPREAD ? grouped(cards) : cards.map((card) => [card, 1]);
}

/** A short column's free places are drawn on the table. A longer one's are counted beside its number. */
function freePlaces({ limit, cards }: ColumnView): number {
  return limit && limit <= MOST_SPREAD ? limit - cards.length : Number(!cards.length);
}

function Room({ column: { limit, cards } }: { column: ColumnView }) {
  if (!limit || limit <= MOST_SPREAD) return null;
  return (
    <span class="co-room">
      {Array.from({ length: limit }, (_, place) => <i key={place} data-filled={place < cards.length} />)}
    </span>
  );
}

function Closed({ scene: { story, names }, index }: { scene: Scene; index: number }) {
  const taking = story.findLast((deed) => isTaking(deed) && deed.column === index);
  return (
    <span class="co-closed">
      {t("co-taken")}
      {taking && <bdi>{names[taking.seat]}</bdi>}
    </span>
  );
}

function labelOf({ view, names, me }: Scene, index: number): string {
  const { open, cards, limit, gains } = view.columns[index];
  const column = index + 1;
  if (!open) return t("co-column-closed", { column });
  const seat = me ?? view.turn;
  return [
    cards.length
      ? t("co-column-holds", { column, cards: cardsInWords(cards) })
      : t("co-column-empty", { column }),
    limit && t("co-column-room", { room: limit - cards.length }),
    cards.length && t("co-column-gain", { name: names[seat], gain: signed(gains[seat]) }),
  ].filter(Boolean).join(" ");
}

interface Props {
  scene: Scene;
  pick(column: number): void;
}

function Column({ scene, pick, index }: Props & { index: number }) {
  const { view, me, legal, hint, picked } = scene;
  const column = view.columns[index];
  const gain = column.gains[me ?? view.turn];
  const placing = view.drawn !== null && view.turn === me;
  const place = findMove(legal, "place", index);
  const usable = placing ? Boolean(place) : column.cards.length > 0;
  const stack = spread(column.cards);
  const free = freePlaces(column);
  return (
    <button
      type="button"
      class="co-column"
      data-column={index}
      data-key={`Digit${index + 1}`}
      data-state={!column.open ? "closed" : place ? "target" : placing ? "full" : "open"}
      data-hinted={columnOf(hint) === index}
      aria-keyshortcuts={String(index + 1)}
      aria-pressed={placing ? undefined : picked === index}
      aria-disabled={!usable}
      onClick={() => place ? scene.move(place) : usable && pick(index)}
    >
      <span class="visually-hidden">{place && t("co-place-here")} {labelOf(scene, index)}</span>
      <span class="co-column-head" aria-hidden>
        {number(index + 1)}
        {column.open && <Room column={column} />}
      </span>
      <span aria-hidden class="co-stack" style={{ "--cards": stack.length + free }}>
        {stack.map(([card, count], place) => (
          <span key={place} class="co-slot" data-kind={card}>
            <AnyCard card={card} />
            {count > 1 && <b class="co-times">{t("co-times", { count })}</b>}
          </span>
        ))}
        {column.open
          ? Array.from(
            { length: free },
            (_, at) => <span key={stack.length + at} class="co-slot co-vacant" />,
          )
          : <Closed scene={scene} index={index} />}
      </span>
      <span aria-hidden class="co-gain" data-sign={column.cards.length ? Math.sign(gain) : "none"}>
        {column.cards.length > 0 && signed(gain)}
      </span>
    </button>
  );
}

export function Columns(props: Props) {
  return (
    <div class="co-columns" role="group" aria-label={t("co-columns")}>
      {props.scene.view.columns.map((_, index) => <Column key={index} index={index} {...props} />)}
    </div>
  );
}
