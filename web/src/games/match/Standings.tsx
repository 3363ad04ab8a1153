// Color Master's players, with what lies in front of each.

import { Avatar } from "../../board/Avatar.tsx";
import { ColorChip } from "../../board/Card.tsx";
import { painted } from "../../board/palette.ts";
import { number, t } from "../../shared/i18n.ts";
import type { Marker, MasterView } from "../../shared/protocol.ts";
import { nameOf, type WordTable } from "./table.ts";

export function teamOf(marker: Marker): "red" | "blue" {
  return marker.startsWith("red") ? "red" : "blue";
}

/** Red markers are round and blue ones are diamonds, so that the teams differ without their colors. */
export function TeamMarker({ marker }: { marker: Marker }) {
  const [team, topic] = [teamOf(marker), Number(marker.at(-1))];
  const label = t("master-marker", { team: t(`master-team-${team}`), topic });
  return (
    <span
      class="match-marker"
      data-team={team}
      style={painted(team)}
      role="img"
      aria-label={label}
      title={label}
    >
      {number(topic)}
    </span>
  );
}

export function Tokens({ tokens }: { tokens: number[] }) {
  return (
    <span class="match-tokens" aria-hidden="true">
      {tokens.map((token, index) => <span key={`${index} ${token}`} data-token={token}>{number(token)}
      </span>)}
    </span>
  );
}

/** On a phone the standings lie below the hand, so teams and points are repeated above the table. */
export function Scoreboard({ table }: { table: WordTable<MasterView> }) {
  const { players, scores } = table.view;
  return (
    <div class="match-scoreboard" aria-hidden="true">
      {players.map(({ marker }, seat) => (
        <div key={seat} data-me={seat === table.seat}>
          <span
            key={marker}
            class="match-marker"
            data-team={teamOf(marker)}
            style={painted(teamOf(marker))}
          />
          <strong key={scores[seat]}>{number(scores[seat])}</strong>
          <bdi>{nameOf(table, seat)}</bdi>
        </div>
      ))}
    </div>
  );
}

function Player({ table, seat }: { table: WordTable<MasterView>; seat: number }) {
  const { view } = table;
  const { marker, front, tokens } = view.players[seat];
  return (
    <li class="match-player" data-me={seat === table.seat}>
      <TeamMarker key={marker} marker={marker} />
      <Avatar mark={table.seats[seat].mark} />
      <div class="match-who">
        <bdi>{nameOf(table, seat)}</bdi>
        <small>{t("master-cards", { count: front.length })}</small>
      </div>
      <Tokens tokens={tokens} />
      <strong class="match-points">{t("master-points", { points: view.scores[seat] })}</strong>
      <div class="match-front">
        {front.map((color) => <ColorChip key={color} color={color} />)}
      </div>
    </li>
  );
}

export function Standings({ table }: { table: WordTable<MasterView> }) {
  return (
    <ul class="match-standings" aria-label={t("master-standings")}>
      {table.view.players.map((_, seat) => <Player key={seat} table={table} seat={seat} />)}
    </ul>
  );
}
