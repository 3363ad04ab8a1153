import { dailyRounds, dayToPlay, streak } from "../../mixer/practice/calendar.ts";
import { complete } from "../../mixer/practice/rounds.ts";
import { storedProgress } from "../../mixer/progress/store.ts";
import type { DailyStanding } from "../manifest.ts";

export default function standing(date: string): DailyStanding {
  const { daily } = storedProgress.read();
  return {
    done: complete(dailyRounds(date), daily[date] ?? []),
    streak: streak(daily, dayToPlay(daily, date)),
  };
}
