import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import type { TableGame } from "../../shared/protocol.ts";
import { GAMES, TABLE_GAMES } from "../games.ts";
import { Bar, Comfort } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { useTitle } from "../parts/title.ts";
import { GameArt } from "./GameArt.tsx";
import "./home.css";
import { NewTable } from "./NewTable.tsx";
import { CodeForm, YourTables } from "./Return.tsx";

function Tile({ game, open }: { game: TableGame | "mixer"; open(game: TableGame): void }) {
  const name = t(`game-${game}`);
  const play = (
    <>
      {t("play")} <span class="visually-hidden">{name}</span>
    </>
  );
  return (
    <li class="tile" data-game={game}>
      <GameArt game={game} />
      <h2>{name}</h2>
      <p class="tile-facts muted">
        {game === "mixer"
          ? t("facts-mixer")
          : t(`facts-${game}`, { least: GAMES[game].seats[0], most: GAMES[game].seats[1] })}
      </p>
      <p>{t(`about-${game}`)}</p>
      <div class="row">
        {game === "mixer"
          ? (
            <>
              <a class="button primary" href="mixer/">{play}</a>
              <a class="button quiet" href="mixer/#guide">{t("learn")}</a>
            </>
          )
          : <Button does="play" look="primary" onClick={() => open(game)}>{play}</Button>}
      </div>
    </li>
  );
}

export function Home() {
  const [opening, open] = useState<TableGame | null>(null);
  useTitle(null);
  return (
    <div class="home">
      <Bar title={t("huetable")}>
        <Comfort />
      </Bar>
      <main>
        <div class="hero">
          <div>
            <p class="hero-line">{t("tagline")}</p>
            <p class="muted">{t("pitch")}</p>
          </div>
          <CodeForm />
        </div>
        <YourTables />
        <ul class="tiles plain">
          {[...TABLE_GAMES, "mixer" as const].map((game) => <Tile key={game} game={game} open={open} />)}
        </ul>
      </main>
      <footer>
        <a class="button" href="replay">{t("open-record")}</a>
        <p class="muted">{t("credits")}</p>
      </footer>
      {opening && <NewTable game={opening} onClose={() => open(null)} />}
    </div>
  );
}
