import type { SoloManifest, TableManifest } from "../../games/manifest.ts";
import { GAMES } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import type { TableGame } from "../../shared/protocol.ts";
import { MANIFESTS } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { GameArt } from "../parts/GameArt.tsx";
import { fitsPocket, server } from "../pocket/here.ts";

interface Props {
  open(game: TableGame): void;
}

function Tile({ game, open }: Props & { game: TableManifest | SoloManifest }) {
  const name = t(`game-${game.name}`);
  const [least, most] = "board" in game ? GAMES[game.name].seats : [1, 1];
  const play = (
    <>
      {t("play")} <span class="visually-hidden">{name}</span>
    </>
  );
  return (
    <li class="tile cloth" data-game={game.name} data-cloth={game.name}>
      <GameArt game={game} />
      <div class="tile-text">
        <h3>{name}</h3>
        <p class="tile-facts muted">{t(`facts-${game.name}`, { least, most })}</p>
        <p class="tile-about">{t(`about-${game.name}`)}</p>
        <div class="row">
          {"board" in game
            ? <Button does="play" look="primary" onClick={() => open(game.name)}>{play}</Button>
            : (
              <>
                <a class="button primary" href={game.links.play}>{play}</a>
                <a class="button quiet" href={game.links.learn}>{t("learn")}</a>
              </>
            )}
        </div>
      </div>
    </li>
  );
}

/** Where they come first on the page, they need no heading for the eye. */
export function Tiles({ open, first }: Props & { first: boolean }) {
  const games = MANIFESTS.filter((game) => !server || "links" in game || fitsPocket(game.name));
  return (
    <section>
      <div class={first ? "visually-hidden" : "heading"}>
        <h2>{t("start-a-game")}</h2>
      </div>
      <ul class="tiles plain">{games.map((game) => <Tile key={game.name} game={game} open={open} />)}</ul>
    </section>
  );
}
