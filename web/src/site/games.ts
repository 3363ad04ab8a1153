// The site's only way to a game.

import * as list from "../games/list.ts";
import type { SoloManifest, TableManifest } from "../games/manifest.ts";
import type { TableGame } from "../shared/protocol.ts";

export const MANIFESTS: (TableManifest | SoloManifest)[] = Object.values(list)
  .sort((one, other) => one.place - other.place);

export const TABLE_MANIFESTS = MANIFESTS.filter((manifest) => "board" in manifest);

export function isTableGame(name: string | undefined): name is TableGame {
  return TABLE_MANIFESTS.some((manifest) => manifest.name === name);
}

export function manifestOf(game: TableGame): TableManifest {
  return TABLE_MANIFESTS.find(({ name }) => name === game)!;
}
