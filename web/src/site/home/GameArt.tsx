import type { SoloManifest, TableManifest } from "../../games/manifest.ts";

export function GameArt({ game: { name, Art } }: { game: TableManifest | SoloManifest }) {
  return (
    <div class="art" data-art={name} aria-hidden="true">
      <Art />
    </div>
  );
}
