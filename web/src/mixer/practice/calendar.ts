// The daily targets. They come from the date alone, so every device has the same ones with no server.

import { DELTA_E_76, type Mode } from "../../mixing/color.ts";
import { dayBefore, daysInARow } from "../../shared/days.ts";
import type { Progress } from "../progress/progress.ts";
import { complete, hash, randomRound, type Round } from "./rounds.ts";

const MODES: Mode[] = ["rgb", "cmy", "rgb", "cmy", "rgb"];
export const DAILY = { metric: DELTA_E_76, threshold: 6, attempts: 3 };

/** Saved progress holds only the checks, so a date's targets must stay the same in every release. */
export function dailyRounds(date: string): Round[] {
  let draws = 0;
  const random = () => hash(String(hash(`${draws++} ${date}`))) / 2 ** 32;
  return MODES.map((mode) => randomRound(random, mode, DAILY));
}

/** Yesterday, if its game was under way at midnight and still is. */
export function unfinished(daily: Progress["daily"], date: string): string | undefined {
  const yesterday = dayBefore(date);
  return daily[yesterday]?.[0]?.length && !complete(dailyRounds(yesterday), daily[yesterday])
    ? yesterday
    : undefined;
}

/** The day whose game opens first: today, unless that has not begun and yesterday's is unfinished. */
export function dayToPlay(daily: Progress["daily"], date: string): string {
  return daily[date]?.[0]?.length ? date : unfinished(daily, date) ?? date;
}

/** Days in a row played to the end. Today's game keeps the streak until the day is over. */
export function streak(daily: Progress["daily"], date: string): number {
  return daysInARow((day) => day in daily && complete(dailyRounds(day), daily[day]), date);
}
