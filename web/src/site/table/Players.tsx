import { useState } from "preact/hooks";
import { Avatar } from "../../board/Avatar.tsx";
import { GAMES } from "../../shared/declared.ts";
import { separator, t } from "../../shared/i18n.ts";
import type { BotLevel, PlayerInfo } from "../../shared/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { LevelSelect } from "../parts/LevelSelect.tsx";
import { standInOf } from "../session/house.ts";
import type { Session } from "../session/session.ts";
import { isLarge } from "./large.ts";
import { Person, ShareDevice } from "./later.tsx";
import type { PlayerProps } from "./Person.tsx";
import "./players.css";

function describe({ session, player }: PlayerProps): string {
  const { table } = session.state;
  const here = t(session.peopleHere.length > 1 ? "on-this-device" : "you");
  const presence = session.viewpointOf(player.id) ? here : t(session.isOnline(player) ? "online" : "offline");
  const level = player.bot && GAMES[table.game].levels && t(`level-${player.bot}`);
  const facts = [
    player.bot ? t("bot") : presence,
    level,
    player.id === table.host && t("host"),
    player.covered && t("covered", standInOf(table)),
  ];
  return facts.filter(Boolean).join(separator());
}

/** Where a chair stands when there is room to set them around the table: the first at its head. */
function chair(at: number, chairs: number) {
  const angle = 2 * Math.PI * at / chairs;
  return { "--across": Math.sin(angle).toFixed(3), "--down": (-Math.cos(angle)).toFixed(3) };
}

function Player({ session, player, at }: PlayerProps & { at: number }) {
  const [open, setOpen] = useState(false);
  const { table } = session.state;
  const { id, name, bot } = player;
  return (
    <li
      class="player"
      data-bot={!!bot}
      data-online={session.isOnline(player)}
      style={chair(at, table.max_seats)}
    >
      <Avatar mark={player.mark} />
      {id === table.host && <Icon name="crown" />}
      <span class="player-who">
        <bdi>{name}</bdi> <small class="muted">{describe({ session, player })}</small>
      </span>
      {player.resting && table.line.includes(player) && <span class="tag">{t("resting")}</span>}
      {bot && session.host && !table.in_progress && (
        <Button
          does="remove-bot"
          icon="close"
          look="quiet"
          label={t("remove-bot", { name })}
          onClick={() => session.seats.remove(id)}
        />
      )}
      {!bot && (session.host || session.viewpointOf(id)) && (
        <Button
          does="person"
          icon="more"
          look="quiet"
          label={t("about-player", { name })}
          onClick={() => setOpen(true)}
        />
      )}
      {open && <Person session={session} player={player} onClose={() => setOpen(false)} />}
    </li>
  );
}

interface ListProps {
  session: Session;
  people: PlayerInfo[];
  /** As small tags, in place of pieces. */
  large: boolean;
  /** How many free chairs to draw. */
  free?: number;
}

function People({ session, people, large, free = 0 }: ListProps) {
  const chairs = session.state.table.max_seats;
  return (
    <ul class="players plain" data-large={large} aria-live="polite" aria-relevant="additions" tabIndex={-1}>
      {people.map((player, at) => <Player key={player.id} session={session} player={player} at={at} />)}
      {Array.from(
        { length: free },
        (_, at) => (
          <li
            key={`free-${at}`}
            class="vacancy"
            aria-hidden="true"
            style={chair(people.length + at, chairs)}
          />
        ),
      )}
    </ul>
  );
}

/** Those who have a seat. With `vacancies`, the free chairs are drawn too. */
export function Players({ session, vacancies }: { session: Session; vacancies?: boolean }) {
  const { seated, state: { table } } = session;
  const free = vacancies && !isLarge(table) ? table.max_seats - seated.length : 0;
  const watchers = session.presence.value?.watchers ?? 0;
  return (
    <>
      <People session={session} people={seated} large={isLarge(table)} free={free} />
      {watchers > 0 && <p class="watchers muted">{t("watchers", { count: watchers })}</p>}
    </>
  );
}

/** Those who sit out, in the order of their turn. */
export function Bench({ session }: { session: Session }) {
  const { line } = session.state.table;
  if (!line.length) return null;
  return (
    <section class="bench-list">
      <h3>{t("sitting-out")}</h3>
      <People session={session} people={line} large />
    </section>
  );
}

/** Bots, for the host; and for anyone, someone who shares their device. */
export function AddPlayers({ session }: { session: Session }) {
  const { table } = session.state;
  const [level, setLevel] = useState<BotLevel>("normal");
  const [sharing, setSharing] = useState(false);
  const full = table.next.length >= table.max_seats;
  if (!session.peopleHere.length) return null;
  return (
    <div class="add-players row">
      {session.host && (
        <div class="row joined">
          <Button
            does="add-bot"
            icon="bot"
            disabled={full}
            onClick={() => session.send({ type: "add_bot", level })}
          >
            {t("add-bot")}
          </Button>
          {GAMES[table.game].levels && <LevelSelect level={level} choose={setLevel} />}
        </div>
      )}
      <Button does="share-device" icon="phone" onClick={() => setSharing(true)}>
        {t("share-device")}
      </Button>
      {sharing && <ShareDevice session={session} onClose={() => setSharing(false)} />}
    </div>
  );
}
