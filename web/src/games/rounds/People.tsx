// The room on its stage: who has answered, who leads, and the podium.

import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/Avatar.tsx";
import { number, t } from "../../shared/i18n.ts";
import { LEADERS, type Room, standings, winnersInWords } from "./room.ts";
import "./stage.css";

const STEPS = 3;

/** What a projector shows. It is sized by its own box, so it serves a phone too. */
export function Stage(
  { kind = "show", children }: { kind?: "show" | "finale"; children: ComponentChildren },
) {
  return (
    <div class="rounds-stage">
      <section class={`rounds-${kind} cloth`}>{children}</section>
    </div>
  );
}

export function Roll({ view: { done }, players, seats }: Room) {
  return (
    <ul class="rounds-roll plain" style={{ "--count": players.length }}>
      {players.map((seat) => (
        <li key={seat} data-done={done.includes(seat)} data-online={seats[seat].online}>
          {done.includes(seat) && "✓ "}
          <bdi>{seats[seat].name || "…"}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function Tally({ room, words }: { room: Room; words: string }) {
  return (
    <div class="rounds-tally">
      <p>{words}</p>
      <div class="rounds-meter">
        <span style={{ inlineSize: `${100 * room.view.done.length / (room.players.length || 1)}%` }} />
      </div>
      <Roll {...room} />
    </div>
  );
}

export function Leaders(
  { view, players, names, earned, unranked, seat: reader, from = 0 }: Room & { from?: number },
) {
  const all = standings(players, view.scores);
  return (
    <ol class="rounds-leaders plain" aria-label={t("rounds-leaders")}>
      {all.slice(from, LEADERS).map(({ seat, score, place }, index) => (
        <li
          key={seat}
          data-own={seat === reader}
          style={{ "--row": index, "--share": score / (all[0].score || 1) }}
        >
          <span>{!unranked && number(place)}</span>
          <bdi>{names[seat] || "…"}</bdi>
          {!view.winners.length && <small>{number(earned![seat] ?? 0, { signDisplay: "always" })}</small>}
          <b>{number(score)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Standing({ view, seat, players, place }: Room) {
  if (!place) return null;
  const words = t("rounds-standing", { place, all: players.length, score: view.scores[seat!]! });
  return <p class="rounds-standing">{words}</p>;
}

interface FinaleProps {
  room: Room;
  /** What a seat's step of the podium is built of: for each round, a color and its share. */
  layers(seat: number): [string, number][];
  children?: ComponentChildren;
}

export function Finale({ room, layers, children }: FinaleProps) {
  const { view, names, seats } = room;
  const top = standings(room.players, view.scores).slice(0, STEPS);
  return (
    <Stage kind="finale">
      <h3>{winnersInWords(room)}</h3>
      <ol class="rounds-podium plain">
        {top.map(({ seat, score, place }, index) => (
          <li
            key={seat}
            style={{ "--row": index, "--share": score / (top[0].score || 1) * (1 - (place - 1) / 6) }}
          >
            {names[seat] && <Avatar mark={seats[seat].mark} />}
            <bdi>{place === 1 && "★ "}{names[seat] || "…"}</bdi>
            <b>{number(score)}</b>
            <div>
              {layers(seat).map(([background, flexGrow], round) => (
                <span key={round} style={{ background, flexGrow }} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      <Standing {...room} />
      <Leaders {...room} from={STEPS} />
      {children}
    </Stage>
  );
}
