// A lesson lives in its link's fragment, which browsers never send: `#lesson=1.` and then its JSON, compressed
// by zlib, in base64url. zlib's checksum shows a damaged link. Every later release must open version 1.

import { deflate, Inflate } from "pako";
import {
  isInteger,
  isMode,
  isSliders,
  isSrgb,
  type Mode,
  type Triple,
  type Values,
} from "../../mixing/color.ts";
import { METRIC_IDS, type MetricId } from "../../mixing/metrics.ts";
import { unescaped } from "../../shared/links.ts";
import "../paint/pigments.ts";
import { hash } from "../practice/rounds.ts";
import { tidy } from "../../mixing/tidy.ts";

export const MOST_TARGETS = 100;
export const LONGEST_LABEL = 80;
const LARGEST_JSON = 100_000;
const VERSION = 1;

export interface Lesson {
  title: string;
  metric: MetricId;
  threshold: number;
  attempts: number;
  /** Whether the targets' numbers are hidden. */
  secret: boolean;
  /** A target in paint has the `parts` that make it. */
  targets: { srgb: Triple; mode: Mode; label: string; parts?: Values }[];
}

function pack({ title, metric, threshold, attempts, secret, targets }: Lesson): string {
  const list = targets.map(({ srgb, mode, label, parts }) => [srgb, mode, label, ...parts ? [parts] : []]);
  return JSON.stringify([title, metric, threshold, attempts, secret, list]);
}

function unpack(json: string): Lesson | undefined {
  const [title, metric, threshold, attempts, secret, list] = JSON.parse(json);
  const isLabel = (text: unknown) => typeof text === "string" && text.length <= LONGEST_LABEL;
  const targets: Lesson["targets"] = list.map(([srgb, mode, label, parts]: unknown[]) => ({
    srgb,
    mode,
    label,
    ...mode === "paint" && { parts },
  }));
  const sound = isLabel(title) && METRIC_IDS.includes(metric) && typeof secret === "boolean" &&
    typeof threshold === "number" && threshold > 0 && threshold <= 50 && isInteger(attempts, 1, 10) &&
    isInteger(targets.length, 1, MOST_TARGETS) &&
    targets.every(({ srgb, mode, label, parts }) =>
      isSrgb(srgb) && isMode(mode) && isLabel(label) && (mode !== "paint" || isSliders(mode, parts))
    );
  if (!sound) return undefined;
  const tidied = targets.map((target) => ({ ...target, label: tidy(target.label) }));
  return { title: tidy(title), metric, threshold, attempts, secret, targets: tidied };
}

/** Names the lesson in saved progress, and lets a teacher see that a result is for this very lesson. */
export function lessonCode(lesson: Lesson): string {
  return "L" + hash(pack(lesson)).toString(16).toUpperCase().padStart(8, "0");
}

/** What follows `#lesson=`. */
export function encodeLesson(lesson: Lesson): string {
  const base64 = btoa(String.fromCharCode(...deflate(pack(lesson))));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** zlib knows where its data ends, so whatever has stuck to the link is left over. */
function inflate(base64url: string): string {
  const whole = base64url.length % 4 === 1 ? base64url.slice(0, -1) : base64url;
  const bytes = Uint8Array.from(
    atob(whole.replaceAll("-", "+").replaceAll("_", "/")),
    (char) => char.charCodeAt(0),
  );
  const inflater = new Inflate({ chunkSize: LARGEST_JSON });
  let json = "";
  inflater.onData = (chunk) => {
    if (chunk.length === LARGEST_JSON) throw new RangeError("No lesson is this large.");
    json += new TextDecoder().decode(chunk);
  };
  if (!inflater.push(bytes, true)) throw new Error(inflater.msg);
  return json;
}

export function decodeLesson(detail: string): Lesson | "damaged" | "newer" {
  try {
    // Mail wraps long links, and a sentence's punctuation sticks to their end.
    const [, version, data] = unescaped(detail).replace(/\s/g, "").match(/^(\d+)\.([\w-]*)/)!;
    if (Number(version) !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
    return unpack(inflate(data)) ?? "damaged";
  } catch {
    return "damaged";
  }
}
