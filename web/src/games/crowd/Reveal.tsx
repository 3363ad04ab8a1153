// People's marks gather under their colors, and then the crowd lights up. The delays are in crowd.css.

import { Avatar } from "../../board/Avatar.tsx";
import { Card, ColorChip } from "../../board/Card.tsx";
import { number, t } from "../../shared/i18n.ts";
import { Clue } from "../match/Clue.tsx";
import { wasGuessed } from "../match/narration.ts";
import { camps } from "../match/table.ts";
import { Leaders, Stage, Standing } from "../rounds/People.tsx";
import { type Crowd, outcome } from "./narration.ts";

/** In a larger room, only those who stand alone have space for a name. */
const NAMED = 24;
/** As much as fits on a television with whole cards, if a color takes the space of four people. */
const ROOM_FOR_CARDS = 36;

function Camps({ view, seats, seat: reader, mode }: Crowd) {
  const row = view.rows.at(-1)!;
  const [all, crowds] = [camps(row), view.crowds.at(-1)!];
  const load = row.players.length + 4 * all.length;
  const Face = load <= (mode === "tv" ? ROOM_FOR_CARDS : ROOM_FOR_CARDS / 2) ? Card : ColorChip;
  return (
    <ul class="crowd-camps plain" style={{ "--load": load }}>
      {all.map(({ color, seats: people }) => (
        <li
          key={color}
          data-crowd={crowds.includes(color)}
          style={{ "--people": people.length }}
        >
          <Face color={color} />
          <b>{number(people.length)}</b>
          <ul class="plain">
            {people.map((seat) => (
              <li key={seat} data-own={seat === reader} style={{ "--turn": seat / view.seats }}>
                <Avatar mark={seats[seat].mark} />
                <bdi class={row.players.length > NAMED && people.length > 1 ? "visually-hidden" : undefined}>
                  {seats[seat].name}
                </bdi>
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

export function Reveal(crowd: Crowd) {
  const { view, seat } = crowd;
  const row = view.rows.at(-1)!;
  const [verdict, ...remarks] = outcome(crowd);
  return (
    <Stage>
      <div class="match crowd-gathering">
        <h3>
          <Clue table={crowd} row={row} />
          {seat !== null && (
            <b class="crowd-earned">{t("rounds-earned", { points: view.earned![seat] ?? 0 })}</b>
          )}
        </h3>
        <Camps {...crowd} />
      </div>
      <div class="rounds-lesson">
        <h3>{verdict}</h3>
        <div class="crowd-remarks">
          {remarks.map((remark) => <p key={remark}>{remark}</p>)}
          {wasGuessed(crowd, row) && <p class="muted">{t("match-guessed")}</p>}
          <Standing {...crowd} />
        </div>
        <Leaders {...crowd} />
      </div>
    </Stage>
  );
}
