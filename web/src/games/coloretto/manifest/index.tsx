import { t } from "../../../shared/i18n.ts";
import type { TableManifest } from "../../manifest.ts";
import { ColorCard } from "../pictures.tsx";
import { lastBotGame } from "./choice.ts";
import "./manifest.css";
import { options } from "./options.ts";

const COLUMNS = [["orange", "blue"], ["green", "purple", "red"], ["brown", "yellow"]] as const;
const LESSON_ROUNDS = 2;

function Art() {
  return COLUMNS.map((colors, at) => (
    <span key={at} class="art-column">{colors.map((color) => <ColorCard key={color} color={color} />)}</span>
  ));
}

export const coloretto: TableManifest = {
  name: "coloretto",
  place: 3,
  Art,
  credit: () => t("credit-coloretto"),
  board: () => import("../index.ts"),
  review: () => import("../review/Review.tsx"),
  pages: [
    { name: "puzzle", load: () => import("../puzzle/Puzzle.tsx") },
    { name: "progress", load: () => import("../progress/Progress.tsx") },
  ],
  finished: () => import("../finished.ts"),
  daily: { href: "./?page=puzzle", key: "coloretto.puzzles", standing: () => import("../puzzle/days.ts") },
  options,
  bots: 2,
  botGame: { last: lastBotGame, form: () => import("./BotGameForm.tsx") },
  guide: {
    shortened: ({ rules }) => rules === "classic" ? {} : { rounds: LESSON_ROUNDS },
    // The boxed game has no short form, so it goes on after its lesson.
    isLearned: (view) => view.game === "coloretto" && view.round > LESSON_ROUNDS,
  },
};
