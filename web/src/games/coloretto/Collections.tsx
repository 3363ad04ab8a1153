import { Avatar } from "../../board/Avatar.tsx";
import { Glyph } from "../../board/Card.tsx";
import type { SeatInfo } from "../../board/board.ts";
import { number, t } from "../../shared/i18n.ts";
import type { Card, ColorettoView, Line } from "../../shared/protocol.ts";
import { JESTER, KindSymbol, paintOf } from "./art.tsx";
import { cardName, COLORS, isColor } from "./cards.ts";
import "./collections.css";
import { type Scene } from "./scene.ts";
import { signed } from "./words.ts";

/** Everyone keeps each kind of card in the same place, so that a glance down the table compares them. */
function placesFor({ deck, drawn, columns, players, options }: ColorettoView): Card[] {
  const held = players.flatMap(({ lines }) => lines.map(({ card }) => card));
  const seen = new Set([...Object.keys(deck), drawn, ...columns.flatMap(({ cards }) => cards), ...held]);
  const colors = COLORS.filter((color) => seen.has(color));
  return options.rules === "columns" ? [...colors, "plus2", "joker"] : [...colors, "plus2"];
}

function Pile({ line: { card, count, points, jokers = 0 } }: { line: Line }) {
  const words = { card: cardName(card), count, jokers, points: signed(points) };
  return (
    <li class="co-pile" data-kind={card}>
      <span class="visually-hidden">{t("co-pile", words)}</span>
      <span
        class="co-pile-face"
        data-card={card}
        data-many={count + jokers > 1}
        style={paintOf(card)}
        aria-hidden
      >
        <small>{isColor(card) ? cardName(card) : t(`co-face-${card}`)}</small>
        <b>
          <KindSymbol card={card} />
          {number(count + jokers)}
        </b>
      </span>
      <span class="co-pile-foot" aria-hidden>
        <span class="co-pile-points" data-sign={Math.sign(points)}>{signed(points)}</span>
        {jokers > 0 && <Jokers count={1} />}
      </span>
    </li>
  );
}

function Jokers({ count }: { count: number }) {
  return (
    <span class="co-jokers" aria-hidden>
      {Array.from({ length: count }, (_, at) => (
        <i key={at} data-card="joker">
          <Glyph path={JESTER} />
        </i>
      ))}
    </span>
  );
}

const TICK = "M9.5 19 2 11.5 4.5 9l5 5 10-10L22 6.5z";

function Collection({ scene, seat, info }: { scene: Scene; seat: number; info: SeatInfo }) {
  const { view, names, me, picked } = scene;
  const { lines, score, taken, jokers = 0 } = view.players[seat];
  const onTurn = view.phase !== "over" && view.turn === seat;
  const away = !info.online && !info.bot;
  const facts = [
    t("co-points", { points: number(score), count: Math.abs(score) }),
    view.options.rules === "columns" && t("co-jokers-left", { count: jokers }),
    taken && t("co-has-taken"),
    away && t("co-away"),
  ];
  return (
    <li
      class="co-player"
      data-seat={seat}
      data-me={seat === me}
      data-won={view.winners.includes(seat)}
      data-away={away}
      aria-current={onTurn}
    >
      <div class="co-who">
        <span class="co-label">
          <Avatar mark={info.mark} />
          <bdi class="co-name" title={names[seat]}>{names[seat]}</bdi>
        </span>
        <span class="visually-hidden">{facts.filter(Boolean).join(" ")}</span>
        <span class="co-standing" aria-hidden>
          <b class="co-score">{number(score)}</b>
          {picked === null
            ? (
              <>
                <Jokers count={jokers} />
                {taken && view.phase !== "over" && (
                  <span class="co-done" title={t("co-has-taken")}>
                    <Glyph path={TICK} />
                  </span>
                )}
              </>
            )
            : <span class="co-would">{signed(view.columns[picked].gains[seat])}</span>}
        </span>
      </div>
      <ul class="co-piles">
        {placesFor(view).map((kind) => {
          const line = lines.find(({ card }) => card === kind);
          return line
            ? <Pile key={kind} line={line} />
            : (
              <li key={kind} class="co-pile co-no-pile" aria-hidden>
                <span>
                  <KindSymbol card={kind} />
                </span>
              </li>
            );
        })}
      </ul>
    </li>
  );
}

export function Collections({ scene, seats }: { scene: Scene; seats: SeatInfo[] }) {
  return (
    <ul class="co-players" aria-label={t("co-collections")}>
      {seats.map((info, seat) => <Collection key={seat} scene={scene} seat={seat} info={info} />)}
    </ul>
  );
}
