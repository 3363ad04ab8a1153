import type { GameModule } from "../../board/board.ts";
import { needMessages } from "../../shared/i18n.ts";
import { Board } from "./Board.tsx";
import { retell } from "./narration.ts";
import { Rules } from "./Rules.tsx";

needMessages(
  import.meta.glob<string>(["../../mixing/locales/*.ftl", "../rounds/locales/*.ftl", "./locales/*.ftl"], {
    query: "?raw",
    import: "default",
  }),
);

export default { Board, Rules, retell } as GameModule;
