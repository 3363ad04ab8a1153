import type { GameModule } from "../board/board.ts";
import type { TableGame } from "../shared/protocol.ts";

interface GameInfo {
  load(): Promise<{ default: GameModule }>;
  seats: [number, number];
  /** Hands are hidden, so a shared device must be handed over. */
  secrets: boolean;
  /** Whether its bots differ in strength. */
  levels: boolean;
  /** How many bots join one person, and the options of a short first game. */
  bots: number;
  guided: Record<string, unknown>;
}

const words = () => import("../games/match/index.ts");
const coloretto = () => import("../games/coloretto/index.ts");

export const GAMES: Record<TableGame, GameInfo> = {
  match: { load: words, seats: [2, 7], secrets: true, levels: false, bots: 2, guided: { questions: 3 } },
  master: { load: words, seats: [4, 6], secrets: true, levels: false, bots: 3, guided: {} },
  coloretto: { load: coloretto, seats: [2, 5], secrets: false, levels: true, bots: 2, guided: { rounds: 2 } },
};

export const TABLE_GAMES = Object.keys(GAMES) as TableGame[];
