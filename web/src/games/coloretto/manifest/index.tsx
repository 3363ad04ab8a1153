import { t } from "../../../shared/i18n.ts";
import type { TableManifest } from "../../manifest.ts";
import { ColorCard } from "../pictures.tsx";
import "./art.css";
import { options } from "./options.ts";

const COLUMNS = [["orange", "blue"], ["green", "purple", "red"], ["brown", "yellow"]] as const;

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
  options,
  bots: 2,
  guide: { options: { rounds: 2 } },
};
