import type { GameModule } from "../../board/board.ts";
import { needMessages } from "../../shared/i18n.ts";
import { Board } from "./Board.tsx";
import { retell } from "./retell.ts";
import { Rules } from "./Rules.tsx";

needMessages(
  import.meta.glob<string>("./coach/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

export default { Board, Rules, retell } as GameModule;
