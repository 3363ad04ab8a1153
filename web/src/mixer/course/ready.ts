// The course: the lessons that come with the mixer, in order. All their words are in the messages, and none is
// in their links, so that each is the same lesson in every language.

import { fromHex, mix, type Mode, type Values } from "../../mixing/color.ts";
import { type Lesson, lessonCode } from "../lessons/link.ts";

interface Plan {
  id: string;
  mode: Mode;
  threshold: number;
  /** Hex, or for paint the parts of each pigment. */
  colors: string;
  hsb?: "offered" | "first";
  /** The colors to choose from in its question. The right one is starred. */
  choices: string;
  /** Its codes in saved progress and results from when a link held the words: one for each language. */
  worded?: string;
}

// deno-fmt-ignore
const PLANS: Plan[] = [
  { id: "qualities", mode: "rgb", threshold: 10, hsb: "first", colors: "FFD500 0080FF 800000 FF9999 4080A6",
    choices: "20A040 *102060 8090B8" },
  { id: "light", mode: "rgb", threshold: 12, colors: "FF0000 00FF00 0000FF FFFF00 00FFFF FF00FF",
    choices: "6B4226 00FFFF *FFFF00", worded: "L782CF704 LD84C6BB1 L65DFC66B LE74FC627" },
  { id: "inks", mode: "cmy", threshold: 12, colors: "00FFFF FFFF00 FF0000 00FF00 0000FF FF8000",
    choices: "*FF0000 00FF00 0000FF", worded: "L64BB88BC LE5B66271 LCF387042 L95DE6F04" },
  { id: "paint", mode: "paint", threshold: 8, colors: "73000 60200 03070 04430 44200",
    choices: "FFFFFF *835534 73B134" },
  { id: "wheel", mode: "rgb", threshold: 10, hsb: "first", colors: "FF8000 00FFFF FFFF00 FF00FF 0080FF",
    choices: "FF0000 FFFF00 *0080FF" },
  { id: "tints", mode: "rgb", threshold: 8, hsb: "first", colors: "E02020 F0A0A0 701010 A86060 A0C0F0 102858",
    choices: "*A8E8B8 104820 608868", worded: "L1BCA7197 LD2D6A9A5 LC5020CC0 L34307623" },
  { id: "grays", mode: "rgb", threshold: 5, colors: "777777 333333 C6C6C6 9A8F84 84909C 8A9484",
    choices: "FFFF00 *0080FF FF0000", worded: "LF0DC8F66 LFA5D18F8 L129500C1 LC663BD11" },
  { id: "warm", mode: "rgb", threshold: 8, hsb: "offered", colors: "E8401C C81E5A 8CA82A 1E9678 F0CC8C 7C84A8",
    choices: "1E9678 40A048 *9CC020" },
  { id: "earth", mode: "rgb", threshold: 8, hsb: "offered", colors: "CC9933 B5562F 6B4226 708238 D8C39A 5A6B7B",
    choices: "8033CC *FF8000 20A040", worded: "L20A23AA2 LB785684B L798F8D08 L50DD208F" },
  { id: "skin", mode: "rgb", threshold: 5, hsb: "offered", colors: "F3D5C0 E3B590 C99468 A56B46 7A4A30 4A2C20",
    choices: "*FF8000 FF60B0 FFFF00", worded: "L1210BC1E L9A46AAC8 L1C79F046 L568DF567" },
];

function targetOf(mode: Mode, color: string): Lesson["targets"][0] {
  if (mode !== "paint") return { srgb: fromHex(color), mode, label: "" };
  const parts: Values = [...color].map(Number);
  return { srgb: mix(mode, parts), mode, label: "", parts };
}

export const COURSE = PLANS.map(({ id, mode, threshold, colors, hsb, choices, worded }) => {
  const targets = colors.split(" ").map((color) => targetOf(mode, color));
  const lesson: Lesson = { title: "", metric: "de76", threshold, attempts: 5, secret: true, targets };
  return {
    id,
    lesson,
    hsb,
    codes: [lessonCode(lesson), ...worded?.split(" ") ?? []],
    choices: choices.split(" ").map((choice) => ({
      srgb: fromHex(choice.slice(-6)),
      right: choice[0] === "*",
    })),
  };
});

export type Ready = typeof COURSE[0];

export const readyByCode = (code: string) => COURSE.find(({ codes }) => codes.includes(code));
export const readyOf = (lesson: Lesson) => readyByCode(lessonCode(lesson));

/** Every code that the lesson has had, today's first. */
export const codesOf = (lesson: Lesson) => readyOf(lesson)?.codes ?? [lessonCode(lesson)];
