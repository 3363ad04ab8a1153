// The games that this device has kept: the latest on the home page, and all of them on a page of their own.

import { useEffect, useState } from "preact/hooks";
import { language, needMessages, number, separator, t } from "../../shared/i18n.ts";
import { isTableGame, manifestOf, TABLE_MANIFESTS } from "../games.ts";
import { Entry } from "../home/Entry.tsx";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Waiting } from "../parts/loading.tsx";
import { appearance, isNameless, shownNames } from "../session/names.ts";
import { collected } from "./collect.ts";
import { outcomeOf } from "./outcome.ts";
import { idOf, type PastGame, pastGames } from "./store.ts";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

const ON_HOME_PAGE = 3;
const AT_A_TIME = 30;

function usePastGames(): PastGame[] | undefined {
  const [games, setGames] = useState<PastGame[]>();
  useEffect(() => void pastGames().then(setGames, () => setGames([])), [collected.value]);
  return games;
}

/** The highest first. Where all share one score, as when they play together, only the names. */
function scoreline(names: string[], scores: (number | null)[]): string {
  const shared = new Set(scores).size === 1;
  return [...names.keys()].filter((seat) => scores[seat] !== null).sort((one, other) =>
    scores[other]! - scores[one]!
  )
    .map((seat) => `\u2068${names[seat]}\u2069${shared ? "" : ` ${number(scores[seat]!)}`}`).join(
      separator(),
    );
}

function Game({ past: { code, number, game, ended, players, scores, yours, winners } }: { past: PastGame }) {
  const names = shownNames(players).map((name, seat) =>
    yours.includes(seat) && isNameless(name) ? t("you") : name
  );
  const thisYear = new Date(ended).getFullYear() === new Date().getFullYear();
  const date = { year: thisYear ? undefined : "numeric", month: "short", day: "numeric" } as const;
  return (
    <Entry
      class="past"
      game={game}
      href={`replay?${new URLSearchParams({ table: code, game: `${number}` })}`}
      title={isTableGame(game) ? t(`game-${game}`) : game}
      aside={<time class="muted">{new Date(ended).toLocaleDateString(language(), date)}</time>}
    >
      <span class="entry-line muted">
        <span translate={false}>{scoreline(names, scores)}</span>
      </span>
      <span class="entry-line standing">
        {winners.some((seat) => yours.includes(seat)) && <Icon name="crown" />}
        <span>{outcomeOf(names, winners, yours)}</span>
        <u>{t(isTableGame(game) && manifestOf(game).review ? "past-review" : "past-replay")}</u>
      </span>
    </Entry>
  );
}

function Games({ games }: { games: PastGame[] }) {
  return <ul class="entries plain">{games.map((game) => <Game key={idOf(game)} past={game} />)}</ul>;
}

export function LatestGames() {
  const games = usePastGames();
  if (!games?.length) return null;
  return (
    <section class="latest-games">
      <div class="heading">
        <h2>{t("your-games")}</h2>
        <a class="button quiet" data-do="all-games" href="./?page=games">
          {t("all-games", { count: games.length })}
        </a>
      </div>
      <Games games={games.slice(0, ON_HOME_PAGE)} />
    </section>
  );
}

export default function YourGames() {
  const games = usePastGames();
  const [kind, setKind] = useState("");
  const [sought, seek] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  if (!games) return <Waiting />;
  const found = games.filter(({ game, code, players }) =>
    (!kind || game === kind) &&
    [code, ...shownNames(players)].some((name) => appearance(name).includes(appearance(sought)))
  );
  const won = found.filter(({ winners, yours }) => winners.some((seat) => yours.includes(seat))).length;
  return (
    <div class="your-games stack">
      <h1>{t("your-games")}</h1>
      {games.length > 0 && (
        <div class="row fill">
          <select
            name="kind"
            aria-label={t("past-kind")}
            onChange={(event) => setKind(event.currentTarget.value)}
          >
            <option value="">{t("past-every-kind")}</option>
            {TABLE_MANIFESTS.map(({ name }) => <option key={name} value={name}>{t(`game-${name}`)}</option>)}
          </select>
          <input
            type="search"
            aria-label={t("past-search")}
            placeholder={t("past-search")}
            onInput={(event) => seek(event.currentTarget.value)}
          />
        </div>
      )}
      <p class="muted" role="status">
        {games.length ? t("past-tally", { count: found.length, won }) : t("past-none")}
      </p>
      <Games games={found.slice(0, shown)} />
      <div class="row">
        {found.length > shown && (
          <Button
            does="more-games"
            look="primary"
            onClick={() => setShown(shown + AT_A_TIME)}
          >
            {t("past-more")}
          </Button>
        )}
        <a class="button" href="./">{t("to-games")}</a>
      </div>
    </div>
  );
}
