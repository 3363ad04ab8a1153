import { useState } from "preact/hooks";
import type { SoloManifest, TableManifest } from "../../games/manifest.ts";
import { GAMES } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import type { TableGame } from "../../shared/protocol.ts";
import { MANIFESTS } from "../games.ts";
import { Bar, Comfort } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { Waiting } from "../parts/loading.tsx";
import { useTitle } from "../parts/title.ts";
import { GameArt } from "./GameArt.tsx";
import "./home.css";
import { useTableFromLink } from "./linked.ts";
import { NewTable } from "./NewTable.tsx";
import { CodeForm, YourTables } from "./Return.tsx";

function Tile({ game, open }: { game: TableManifest | SoloManifest; open(game: TableGame): void }) {
  const name = t(`game-${game.name}`);
  const [least, most] = "board" in game ? GAMES[game.name].seats : [1, 1];
  const play = (
    <>
      {t("play")} <span class="visually-hidden">{name}</span>
    </>
  );
  return (
    <li class="tile" data-game={game.name}>
      <GameArt game={game} />
      <h2>{name}</h2>
      <p class="tile-facts muted">{t(`facts-${game.name}`, { least, most })}</p>
      <p>{t(`about-${game.name}`)}</p>
      <div class="row">
        {"board" in game
          ? (
            <>
              <Button does="play" look="primary" onClick={() => open(game.name)}>{play}</Button>
              {game.page && (
                <a class="button quiet" href={`./?page=${game.page.name}`}>{t(`page-${game.page.name}`)}</a>
              )}
            </>
          )
          : (
            <>
              <a class="button primary" href={game.links.play}>{play}</a>
              <a class="button quiet" href={game.links.learn}>{t("learn")}</a>
            </>
          )}
      </div>
    </li>
  );
}

export function Home() {
  const [opening, open] = useState<TableGame | null>(null);
  useTitle(null);
  if (useTableFromLink()) return <Waiting />;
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
          {MANIFESTS.map((game) => <Tile key={game.name} game={game} open={open} />)}
        </ul>
      </main>
      <footer>
        <a class="button" href="replay">{t("open-record")}</a>
        <p class="muted">
          {[t("credits"), ...MANIFESTS.flatMap(({ credit }) => credit?.() ?? [])].join(" ")}
        </p>
      </footer>
      {opening && <NewTable game={opening} onClose={() => open(null)} />}
    </div>
  );
}
