// Color Master is played on Color Match's board, with its prompt cards.

import { Card, CardBack } from "../../../board/Card.tsx";
import { GAMES } from "../../../shared/declared.ts";
import type { TableManifest } from "../../manifest.ts";
import { match } from "../../match/manifest/index.tsx";
import { inOrder, promptOptions } from "../../match/manifest/options.ts";
import "./art.css";

/** The game has no short form, so its lesson ends after these questions and the game goes on. */
const LESSON_QUESTIONS = 4;

function Art() {
  return (
    <>
      <span class="art-pair">
        <Card color="pink" />
        <Card color="pink" />
      </span>
      <span class="art-pair">
        <Card color="teal" />
        <CardBack mark={0} />
      </span>
    </>
  );
}

export const master: TableManifest = {
  name: "master",
  place: 2,
  Art,
  board: match.board,
  options: {
    ...promptOptions,
    fields: () => inOrder(GAMES.master.fields.master),
    presets: { standard: {}, relaxed: { referee: "names", blanks: 2 }, anniversary: { deck: "anniversary" } },
  },
  playAlong: true,
  bots: 3,
  guide: {
    isLearned: (view) =>
      view.game === "master" && view.rows.filter(({ cards }) => cards).length >= LESSON_QUESTIONS,
  },
  againLabel: match.againLabel,
};
