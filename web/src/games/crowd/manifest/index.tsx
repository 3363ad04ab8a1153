import { Avatar } from "../../../board/Avatar.tsx";
import { Card } from "../../../board/Card.tsx";
import { GAMES } from "../../../shared/declared.ts";
import { t } from "../../../shared/i18n.ts";
import type { TableManifest } from "../../manifest.ts";
import { inOrder, promptOptions } from "../../match/manifest/options.ts";
import "./art.css";

const FIELDS = GAMES.crowd.fields.crowd;

function Art() {
  return (
    <>
      <span class="art-camp">
        <Card color="sky" />
        <span>{[0, 1, 2, 3].map((mark) => <Avatar key={mark} mark={mark} />)}</span>
      </span>
      <span class="art-camp">
        <Card color="pink" />
        <Avatar mark={4} />
      </span>
    </>
  );
}

export const crowd: TableManifest = {
  name: "crowd",
  place: 3,
  Art,
  board: () => import("../index.ts"),
  options: {
    ...promptOptions,
    fields: () => [...FIELDS.filter(({ key }) => key === "rounds"), ...inOrder(FIELDS)],
    presets: { standard: {}, relaxed: { referee: "names", blanks: 2 }, anniversary: { deck: "anniversary" } },
  },
  roomierThan: ["match", "master"],
  endNote: () => t("race-end-note"),
  bots: 5,
  guide: { shortened: () => ({ rounds: 3 }) },
  againLabel: () => t("deal-again"),
  isOpenMove: ({ type }) => type === "next" || type === "finish",
};
