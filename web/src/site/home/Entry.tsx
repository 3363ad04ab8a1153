import type { ComponentChildren } from "preact";
import { MANIFESTS } from "../games.ts";
import "./entry.css";
import { GameArt } from "../parts/GameArt.tsx";

interface Props {
  game?: string;
  href: string;
  class: string;
  /** It asks something of the player, and wears its game's cloth. */
  calling?: boolean;
  title: string;
  /** Beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A line of a list of tables, puzzles or games: its game's picture, a title, and some facts. */
export function Entry({ game, href, class: kind, calling, title, aside, children }: Props) {
  const manifest = MANIFESTS.find(({ name }) => name === game);
  return (
    <li>
      <a class={`entry ${kind} ${calling ? "cloth" : ""}`} data-cloth={game} href={href}>
        {manifest ? <GameArt game={manifest} small /> : <span class="art cloth" />}
        <span class="entry-text">
          <span class="entry-top">
            <b>{title}</b>
            {aside}
          </span>
          {children}
        </span>
      </a>
    </li>
  );
}
