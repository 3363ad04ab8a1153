import { Card } from "../../../board/Card.tsx";
import { t } from "../../../shared/i18n.ts";
import type { TableManifest } from "../../manifest.ts";
import "./art.css";
import { options } from "./options.ts";

function Art() {
  return (
    <>
      <span class="art-clue">{t("art-clue")}</span>
      <span class="art-fan">{[0, 1, 2].map((at) => <Card key={at} color="yellow" />)}</span>
    </>
  );
}

export const match: TableManifest = {
  name: "match",
  place: 1,
  Art,
  credit: () => t("credit-match"),
  board: () => import("../index.ts"),
  options,
  playAlong: true,
  bots: 2,
  guide: { shortened: () => ({ questions: 3 }) },
  againLabel: () => t("deal-again"),
  // Rows are turned over for everyone to see.
  isOpenMove: ({ type }) => type === "reveal",
};
