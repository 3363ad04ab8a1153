// The winner, the pair who think most alike, and a picture of it all.

import { useMemo } from "preact/hooks";
import { colorName, PALETTE } from "../../board/palette.ts";
import { SYMBOLS } from "../../board/symbols.ts";
import { number, separator, t } from "../../shared/i18n.ts";
import { mostAlike } from "../match/rapport.ts";
import { Share } from "../match/Share.tsx";
import { Sketch } from "../../shared/sketch.ts";
import { camps, inBoth, namesOf } from "../match/table.ts";
import { Finale } from "../rounds/People.tsx";
import { winnersInWords } from "../rounds/room.ts";
import type { Crowd } from "./narration.ts";

const [WIDTH, MARGIN, HEAD, ROW, BAR, FOOT] = [1080, 56, 300, 140, 72, 90];
const [INNER, MIDDLE] = [WIDTH - 2 * MARGIN, WIDTH / 2];
const [CLOTH, INK, MUTED] = ["#2b1a26", "#f6f3ec", "#c8bac4"];

/** Of those who played the very same cards, only so many are named. */
const MOST_ALIKE = 4;

/** Each clue over a bar, which the colors played share by their numbers. */
function drawPicture(crowd: Crowd, alike: string): Sketch {
  const { rows } = crowd.view;
  const sketch = new Sketch(WIDTH, HEAD + rows.length * ROW + FOOT, CLOTH);
  sketch.text(t("game-crowd"), MIDDLE, 72, { size: 38, width: INNER, ink: MUTED });
  sketch.text(winnersInWords(crowd), MIDDLE, 156, { size: 76, width: INNER, ink: INK });
  sketch.text(alike, MIDDLE, 238, { size: 34, width: INNER, ink: MUTED });
  rows.forEach((row, index) => {
    const top = HEAD + index * ROW;
    sketch.text(inBoth(crowd, row), MARGIN, top + 26, {
      size: 38,
      width: INNER,
      ink: INK,
      align: "start",
    });
    let start = MARGIN;
    for (const { color, seats } of camps(row)) {
      const [width, { paint, ink }] = [INNER * seats.length / row.players.length, PALETTE[color]];
      const [middle, named] = [top + 54 + BAR / 2, width > 220];
      sketch.box(start + 1, top + 54, width - 2, BAR, paint, "#ffffff59");
      sketch.glyph(SYMBOLS[color], start + (named ? 40 : width / 2), middle, Math.min(40, width - 4), ink);
      const words = colorName(color) + separator() + number(seats.length);
      if (named) sketch.text(words, start + 72, middle, { size: 30, width: width - 80, ink, align: "start" });
      start += width;
    }
  });
  sketch.text(t("huetable"), MIDDLE, HEAD + rows.length * ROW + FOOT / 2, {
    size: 26,
    width: INNER,
    ink: MUTED,
  });
  return sketch;
}

function alikeInWords(crowd: Crowd): string {
  const pair = mostAlike(crowd);
  if (!pair) return "";
  const people = pair.seats.toSorted((one, other) => +crowd.seats[one].bot - +crowd.seats[other].bot);
  return t("crowd-alike", {
    names: namesOf(crowd, people.slice(0, MOST_ALIKE)),
    agreed: pair.agreed,
    shared: pair.shared,
  });
}

export default function Ending(crowd: Crowd) {
  const { rows, crowds } = crowd.view;
  const alike = useMemo(() => alikeInWords(crowd), [t("game-crowd"), String(crowd.names)]);
  const layers = (seat: number) =>
    rows.flatMap(({ cards, players }, round): [string, number][] => {
      const color = cards![players.indexOf(seat)];
      return crowds[round].includes(color) ? [[PALETTE[color].paint, 1]] : [];
    });
  return (
    <>
      <Finale room={crowd} layers={layers}>{alike && <p class="crowd-alike">{alike}</p>}</Finale>
      {crowd.mode !== "tv" && (
        <Share
          name="huetable-color-crowd.png"
          alt={`${t("crowd-picture-alt")} ${winnersInWords(crowd)}`}
          draw={() => drawPicture(crowd, alike).toPng()}
        />
      )}
    </>
  );
}
