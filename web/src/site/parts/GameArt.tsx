import type { SoloManifest, TableManifest } from "../../games/manifest.ts";
import "./art.css";

interface Props {
  game: TableManifest | SoloManifest;
  /** Leaves out the words, for a thumbnail. */
  small?: boolean;
}

export function GameArt({ game: { name, Art }, small }: Props) {
  return (
    <span class="art cloth" data-cloth={name} data-small={small} aria-hidden="true">
      <Art />
    </span>
  );
}
