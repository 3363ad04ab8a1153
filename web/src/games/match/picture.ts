// A finished game of Color Match as an image. It is drawn on the device, and sent nowhere.

import { creature } from "../../board/creatures.ts";
import { colorName, PALETTE } from "../../board/palette.ts";
import { SYMBOLS } from "../../board/symbols.ts";
import { language, separator, t } from "../../shared/i18n.ts";
import type { Color, RowView } from "../../shared/protocol.ts";
import { gradeName, highlights, percent } from "./ending.ts";
import { CROSS, TICK } from "./marks.ts";
import { result } from "./narration.ts";
import { rapport } from "./rapport.ts";
import { Sketch } from "../../shared/sketch.ts";
import { inBoth, isStray, type WordTable } from "./table.ts";

const [WIDTH, MARGIN, GAP] = [1080, 56, 14];
const [INNER, MIDDLE] = [WIDTH - 2 * MARGIN, WIDTH / 2];
/** The heights of its parts. */
const [HEAD, PEOPLE, ROW, CARD, HIGHLIGHT, FOOT] = [350, 130, 188, 112, 190, 90];
const [CLOTH, PANEL, INK, MUTED] = ["#1c1b26", "#302e3e", "#f6f3ec", "#bdbac8"];

function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Where a seat's column starts, and its width. */
function column({ seats }: WordTable, seat: number): [number, number] {
  const width = (INNER + GAP) / seats.length;
  return [MARGIN + seat * width, width - GAP];
}

function drawHead(sketch: Sketch, table: WordTable): void {
  const value = rapport(table);
  const title = t("game-match") + separator() + result(table)[0];
  sketch.text(title, MIDDLE, 72, { size: 38, width: INNER, ink: MUTED });
  sketch.text(gradeName(value), MIDDLE, 160, { size: 84, width: INNER, ink: INK });
  sketch.text(`${t("match-rapport")} ${percent(value)}`, MIDDLE, 246, { size: 46, width: INNER, ink: INK });
  sketch.box(MARGIN, 292, INNER, 20, PANEL);
  sketch.box(MARGIN, 292, INNER * value / 100, 20, INK);
}

function drawPeople(sketch: Sketch, table: WordTable, top: number): void {
  table.seats.forEach(({ name, mark }, seat) => {
    const [start, width] = column(table, seat);
    sketch.glyph(creature(mark), start + width / 2, top + 34, 64, INK);
    sketch.text(isolated(name), start + width / 2, top + 96, { size: 30, width, ink: INK });
  });
}

function drawCard(sketch: Sketch, color: Color, start: number, top: number, width: number): void {
  const { paint, ink } = PALETTE[color];
  sketch.box(start, top, width, CARD, paint, "#ffffff59");
  sketch.text(colorName(color), start + width / 2, top + 26, { size: 26, width: width - 12, ink });
  sketch.glyph(SYMBOLS[color], start + width / 2, top + 75, 46, ink);
}

function drawRow(sketch: Sketch, table: WordTable, row: RowView, top: number): void {
  const ink = row.matched ? INK : MUTED;
  sketch.glyph(row.matched ? TICK : CROSS, MARGIN + 18, top + 30, 32, ink);
  const clue = inBoth(table, row);
  sketch.text(clue, MARGIN + 50, top + 30, {
    size: 38,
    width: INNER - 50,
    ink: INK,
    align: "start",
  });
  row.cards!.forEach((color, seat) => {
    const [start, width] = column(table, seat);
    if (isStray(row, color)) sketch.box(start - 5, top + 57, width + 10, CARD + 10, CLOTH, INK);
    drawCard(sketch, color, start, top + 62, width);
  });
}

function drawHighlights(sketch: Sketch, table: WordTable, top: number): void {
  highlights(table).forEach(({ title, subject, detail }, index, all) => {
    const across = (INNER + GAP) / all.length - GAP;
    const start = MARGIN + index * (across + GAP);
    const [middle, width] = [start + across / 2, across - 32];
    sketch.box(start, top + 24, across, HIGHLIGHT - 24, PANEL);
    sketch.text(title, middle, top + 60, { size: 26, width, ink: MUTED });
    sketch.text(subject, middle, top + 107, { size: 40, width, ink: INK });
    sketch.text(detail, middle, top + 155, { size: 26, width, ink: MUTED });
  });
}

export function drawPicture(table: WordTable): Promise<Blob> {
  const { rows } = table.view;
  const gridEnd = HEAD + PEOPLE + rows.length * ROW;
  const height = gridEnd + (highlights(table).length && HIGHLIGHT) + FOOT;
  const sketch = new Sketch(WIDTH, height, CLOTH);
  drawHead(sketch, table);
  drawPeople(sketch, table, HEAD);
  rows.forEach((row, index) => drawRow(sketch, table, row, HEAD + PEOPLE + index * ROW));
  drawHighlights(sketch, table, gridEnd);
  const day = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  const foot = table.mode === "replay" ? t("huetable") : isolated(t("huetable")) + separator() + day;
  sketch.text(foot, MIDDLE, height - FOOT / 2, { size: 26, width: INNER, ink: MUTED });
  return sketch.toPng();
}
