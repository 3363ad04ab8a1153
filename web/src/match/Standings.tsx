// Color Master's players, with what lies in front of each.

import { ColorChip } from "../board/Card.tsx";
import { painted } from "../board/palette.ts";
import { number, t } from "../shared/i18n.ts";
import type { Marker, MasterView } from "../shared/protocol.ts";
import { nameOf, type Table } from "./table.ts";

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

function Player({ table, seat }: { table: Table<MasterView>; seat: number }) {
  const { view } = table;
  const { marker, front, tokens, bonus } = view.players[seat];
  const won = view.winners.includes(seat);
  return (
    <li class="match-player" data-me={seat === table.seat} data-won={won}>
      <TeamMarker key={marker} marker={marker} />
      <div class="match-who">
        <bdi>{nameOf(table, seat)}</bdi>
        {won && <span class="match-tag">{t("master-winner")}</span>}
        <small>{t(`master-team-${teamOf(marker)}`)} · {t("master-cards", { count: front.length })}</small>
      </div>
      <span class="match-tokens" aria-hidden="true">
        {tokens.map((token, index) => (
          <span key={`${index} ${token}`} data-token={token}>{number(token)}</span>
        ))}
      </span>
      <strong class="match-points">{t("master-points", { points: view.scores[seat] })}</strong>
      <div class="match-front">
        {front.map((color) => <ColorChip key={color} color={color} />)}
        {bonus > 0 && <span class="match-tag">{t("master-bonus")}</span>}
      </div>
    </li>
  );
}

export function Standings({ table }: { table: Table<MasterView> }) {
  return (
    <ul class="match-standings" aria-label={t("master-standings")}>
      {table.view.players.map((_, seat) => <Player key={seat} table={table} seat={seat} />)}
    </ul>
  );
}
