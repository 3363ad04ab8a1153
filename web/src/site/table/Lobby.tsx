import { useEffect, useState } from "preact/hooks";
import type { Chosen } from "../../games/options.ts";
import { api } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { ChooseGame, TableGame } from "../../shared/protocol.ts";
import { manifestOf, TABLE_MANIFESTS } from "../games.ts";
import { GameArt } from "../parts/GameArt.tsx";
import { summary } from "../options/words.ts";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { Fold } from "../parts/Fold.tsx";
import { preload, useModule } from "../parts/loading.tsx";
import { notify } from "../parts/Notices.tsx";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";
import { Gathering } from "./Gathering.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { Join } from "./Join.tsx";
import { isLarge } from "./large.ts";
import { Invite, LastGame, Scoreboard } from "./later.tsx";
import "./lobby.css";
import { AddPlayers, Bench } from "./Players.tsx";

const loadOptions = () => import("../options/Options.tsx");

function chooseGame({ state: { table }, hosting }: Session, game: TableGame): void {
  if (game === table.game) return;
  const [before, after] = [table.game, game].map((name) => manifestOf(name).options.ownList);
  const keep_cards = after !== undefined && after.key === before?.key;
  const options = keep_cards && table.custom_cards ? after.use?.(table.options) : {};
  hosting.chooseGame({ game, options, keep_cards, as_before: true }).catch((error) => notify(explain(error)));
}

/** Where more people want to play than the game seats, and a game like it seats them all. */
function RoomForAll({ session }: { session: Session }) {
  const { game, max_seats } = session.state.table;
  const count = session.members.filter(({ bot, resting }) => !bot && !resting).length;
  const roomier = TABLE_MANIFESTS.find(({ roomierThan }) => roomierThan?.includes(game))?.name;
  if (!roomier || count <= max_seats) return null;
  return (
    <Banner kind="roomier" text={t("roomier", { count, game: t(`game-${roomier}`) })}>
      <Button does="roomier" onClick={() => chooseGame(session, roomier)}>
        {t("roomier-choose", { game: t(`game-${roomier}`) })}
      </Button>
    </Banner>
  );
}

function GamePicker({ session }: { session: Session }) {
  const { table } = session.state;
  return (
    <div class="game-picker" role="group" aria-label={t("which-game")}>
      {TABLE_MANIFESTS.map(({ name: game }) => (
        <button
          key={game}
          type="button"
          value={game}
          aria-pressed={game === table.game}
          onClick={() => chooseGame(session, game)}
        >
          <GameArt game={manifestOf(game)} small />
          {t(`game-${game}`)}
        </button>
      ))}
    </div>
  );
}

function OptionsForm({ session, players }: { session: Session; players: number }) {
  const { game, options, custom_cards } = session.state.table;
  const [Options, waiting] = useModule(loadOptions);
  if (!Options) return waiting;
  const form = manifestOf(game).options;
  /** An own list that is not given is kept, and an empty one is left out. */
  function choice(chosen: Chosen): ChooseGame {
    if (!form.ownList) return { game, options: chosen };
    const { [form.ownList.key]: list, ...others } = chosen;
    return { game, options: (list as unknown[] | undefined)?.length ? chosen : others, keep_cards: !list };
  }
  return (
    <Options
      key={game}
      form={form}
      options={options}
      players={players}
      disabled={!session.host}
      ownCount={custom_cards}
      loadOwn={() => api(`tables/${session.code}/cards`, { token: session.host?.link.token })}
      onChange={(options) =>
        session.hosting.chooseGame(choice(options)).catch((error) =>
          Promise.reject(new Error(explain(error)))
        )}
    />
  );
}

function Setup({ session }: { session: Session }) {
  const { game, options, custom_cards, min_seats, next } = session.state.table;
  const [opened, setOpened] = useState(false);
  const players = Math.max(next.length, min_seats);
  const { title, gist } = summary(manifestOf(game).options, options, players, custom_cards);
  return (
    <Fold
      class="setup"
      icon="sliders"
      title={t("options-value", { option: t("options-presets"), value: title })}
      gist={gist}
      onOpen={() => setOpened(true)}
    >
      <div>{opened && <OptionsForm session={session} players={players} />}</div>
    </Fold>
  );
}

/** A guest has come by it already, so it is folded away. */
function Invitation({ code }: { code: string }) {
  const [opened, setOpened] = useState(false);
  return (
    <Fold
      class="invitation"
      icon="people"
      title={t("invite")}
      gist={t("invite-help")}
      onOpen={() => setOpened(true)}
    >
      <div>{opened && <Invite code={code} />}</div>
    </Fold>
  );
}

function Start({ session }: { session: Session }) {
  const { table } = session.state;
  const missing = table.min_seats - table.next.length;
  const host = session.member(table.host);
  if (!session.host) return host ? <p class="start">{t("host-starts", { name: host.name })}</p> : null;
  return (
    <div class="start">
      <Button
        does="start"
        look="primary big"
        icon="play"
        onClick={() => session.hosting.start(table.min_seats)}
      >
        {missing > 0 ? t("start-with-bots", { count: missing }) : t("start")}
      </Button>
    </div>
  );
}

export function Lobby({ session }: { session: Session }) {
  const { table } = session.state;
  // The board is fetched while people gather.
  useEffect(() => void preload(manifestOf(table.game).board), [table.game]);
  const joined = session.peopleHere.length > 0;
  return (
    <div class="lobby" data-hosting={!!session.host} data-large={isLarge(table)}>
      <div class="lobby-room">
        {!joined && (
          <section class="welcome panel paper stack">
            <h2>{t("invited", { game: t(`game-${table.game}`) })}</h2>
            <p class="muted">{t(`about-${table.game}`)}</p>
            <Join session={session} />
          </section>
        )}
        <div class="lobby-table">
          {session.host && !session.onDevice && <GamePicker session={session} />}
          {session.host && <RoomForAll session={session} />}
          <Gathering session={session} />
          <Bench session={session} />
          <AddPlayers session={session} />
        </div>
        <div class="lobby-papers stack">
          {session.host && !session.onDevice && (
            <section class="ticket panel paper" aria-label={t("invite")}>
              <Invite code={session.code} />
            </section>
          )}
          {table.games > 0 && (
            <section class="panel paper stack">
              <Scoreboard session={session} most={10} />
              <LastGame session={session} />
            </section>
          )}
          <div class="settings panel paper">
            {joined && !session.host && <Invitation code={session.code} />}
            <Setup session={session} />
            <HouseRules session={session} />
          </div>
        </div>
      </div>
      {joined && <Start session={session} />}
    </div>
  );
}
