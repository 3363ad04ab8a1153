import type { GameModule } from "../../board/board.ts";
import { needMessages } from "../../shared/i18n.ts";
import { Board } from "./Board.tsx";
import { retell } from "./narration.ts";
import { Rules } from "./Rules.tsx";

needMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

/** Color Match and Color Master share a board. */
export default { Board, Rules, retell } as GameModule;
