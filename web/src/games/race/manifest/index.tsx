import { GAMES } from "../../../shared/declared.ts";
import { t } from "../../../shared/i18n.ts";
import type { Swatch } from "../../../shared/protocol.ts";
import type { TableManifest } from "../../manifest.ts";
import type { OwnListProps } from "../../options.ts";
import "./art.css";

const MIXES = [
  "#e8902c",
  "#f2704a",
  "#d9622b",
  "#f59a5a",
  "#ef7a33",
  "#e05548",
  "#c9782f",
  "#f7853d",
  "#f0a83a",
];

function Art() {
  return (
    <span class="art-mosaic">
      {MIXES.map((background) => <span key={background} style={{ background }} />)}
    </span>
  );
}

const summary = (count: number) => t("race-lesson", { count });

/** It shows none of the colors, since a teacher's lobby is on the projector. */
function Lesson({ chosen, count, choose }: OwnListProps<Swatch>) {
  if (!count) return <a class="button" href="mixer/#lessons">{t("race-choose-lesson")}</a>;
  return (
    <div class="row fill">
      <strong>{summary(count)}</strong>
      <button type="button" class="button" onClick={() => choose(chosen, [])}>{t("race-drop-lesson")}</button>
    </div>
  );
}

export const race: TableManifest = {
  name: "race",
  place: 8,
  Art,
  board: () => import("../index.ts"),
  options: {
    family: "race",
    fields: () => GAMES.race.fields.race,
    presets: {
      party: {},
      classroom: { leader_mixes: false },
      homework: { leader_mixes: false, pace: "own" },
      inks: { mode: "both", rounds: 6 },
    },
    note: () => t("race-private"),
    objection: ({ pace, leader_mixes }) =>
      pace === "own" && leader_mixes !== false ? t("race-objection-pace") : undefined,
    ownList: { key: "targets", Editor: Lesson, summary },
  },
  isPlayedApart: ({ pace }) => pace === "own",
  endNote: () => t("race-end-note"),
  bots: 5,
  guide: { shortened: () => ({ rounds: 2 }) },
  isOpenMove: ({ type }) => type === "next" || type === "finish",
};
