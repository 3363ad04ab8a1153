// The lessons that come with the mixer, easiest first. Their titles and labels are in the messages.

import { type Mode, triple } from "../../mixing/color.ts";
import { t } from "../../shared/i18n.ts";
import type { Lesson } from "./link.ts";

const READY: { id: string; mode: Mode; threshold: number; colors: string }[] = [
  { id: "light", mode: "rgb", threshold: 12, colors: "FF0000 00FF00 0000FF FFFF00 00FFFF FF00FF" },
  { id: "inks", mode: "cmy", threshold: 12, colors: "00FFFF FFFF00 FF0000 00FF00 0000FF FF8000" },
  { id: "tints", mode: "rgb", threshold: 8, colors: "E02020 F0A0A0 701010 A86060 A0C0F0 102858" },
  { id: "earth", mode: "rgb", threshold: 8, colors: "CC9933 B5562F 6B4226 708238 D8C39A 5A6B7B" },
  { id: "grays", mode: "rgb", threshold: 5, colors: "777777 333333 C6C6C6 9A8F84 84909C 8A9484" },
  { id: "skin", mode: "rgb", threshold: 5, colors: "F3D5C0 E3B590 C99468 A56B46 7A4A30 4A2C20" },
];

export function readyLessons(): { id: string; lesson: Lesson }[] {
  return READY.map(({ id, mode, threshold, colors }) => {
    const labels = t(`ready-${id}-labels`).split(" | ");
    const targets = colors.split(" ").map((digits, index) => ({
      srgb: triple((channel) => parseInt(digits.slice(2 * channel, 2 * channel + 2), 16)),
      mode,
      label: labels[index],
    }));
    return {
      id,
      lesson: { title: t(`ready-${id}`), metric: "de76", threshold, attempts: 5, secret: true, targets },
    };
  });
}
