import { useEffect } from "preact/hooks";
import type { Chosen } from "../../games/options.ts";
import { api } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { ChooseGame, TableGame } from "../../shared/protocol.ts";
import { manifestOf, TABLE_MANIFESTS } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { useModule } from "../parts/loading.tsx";
import { notify } from "../parts/Notices.tsx";
import type { Session } from "../session/session.ts";
import { LastGame } from "./Afterwards.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { Invite } from "./Invite.tsx";
import "./lobby.css";
import { AddPlayers, Players, TakeASeat } from "./Players.tsx";

const loadOptions = () => import("../options/Options.tsx");

function GamePicker({ session }: { session: Session }) {
  const { table } = session.state;
  function choose(game: TableGame): void {
    if (game === table.game) return;
    const [before, after] = [table.game, game].map((name) => manifestOf(name).options.ownList);
    const keep_cards = after !== undefined && after.key === before?.key;
    const options = keep_cards && table.custom_cards ? after.use?.(table.options) : {};
    session.hosting.chooseGame({ game, options, keep_cards }).catch((error) => notify(explain(error)));
  }
  return (
    <div class="game-picker" role="group" aria-label={t("which-game")}>
      {TABLE_MANIFESTS.map(({ name: game }) => (
        <button
          key={game}
          type="button"
          value={game}
          aria-pressed={game === table.game}
          onClick={() => choose(game)}
        >
          {t(`game-${game}`)}
        </button>
      ))}
    </div>
  );
}

function Setup({ session }: { session: Session }) {
  const { game, options, custom_cards, min_seats } = session.state.table;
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
      players={Math.max(session.members.length, min_seats)}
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

function Start({ session }: { session: Session }) {
  const { table } = session.state;
  const missing = table.min_seats - session.members.length;
  const host = session.members.find(({ id }) => id === table.host);
  if (!session.host) return host ? <p class="start muted">{t("host-starts", { name: host.name })}</p> : null;
  return (
    <div class="start">
      <Button does="start" look="primary" onClick={() => session.hosting.start(table.min_seats)}>
        {missing > 0 ? t("start-with-bots", { count: missing }) : t("start")}
      </Button>
    </div>
  );
}

export function Lobby({ session }: { session: Session }) {
  const { table } = session.state;
  // The board is fetched while people gather. Should that fail, the game's page says so.
  useEffect(() => void manifestOf(table.game).board().catch(() => {}), [table.game]);
  // The host's first job is to invite people. A guest first wants to see that they are in.
  const invitation = (
    <section key="invitation" class="panel" aria-label={t("invite")}>
      <Invite code={session.code} />
    </section>
  );
  return (
    <div class="lobby">
      <div class="stack">
        {!session.playersHere.length && (
          <section class="panel stack">
            <h2>{t("invited", { game: t(`game-${table.game}`) })}</h2>
            <p class="muted">{t(`about-${table.game}`)}</p>
            <TakeASeat session={session} />
          </section>
        )}
        {session.host && invitation}
        <section class="panel stack">
          <h2>{t("players-of", { count: session.members.length, most: table.max_seats })}</h2>
          <Players session={session} />
          <AddPlayers session={session} />
        </section>
        {!session.host && session.playersHere.length > 0 && invitation}
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>{t("which-game")}</h2>
          {session.host && <GamePicker session={session} />}
          <Setup session={session} />
        </section>
        <section class="panel stack">
          <h2>{t("house")}</h2>
          <HouseRules session={session} />
        </section>
        {table.games > 0 && (
          <section class="panel stack">
            <h2>{t("last-game")}</h2>
            <LastGame session={session} />
          </section>
        )}
      </div>
      <Start session={session} />
    </div>
  );
}
