// Days on the player's own calendar, written as 2026-03-21.

import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;
const LOOK_AT_CLOCK_MS = 10_000;

export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function shifted(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function dayBefore(date: string): string {
  return shifted(date, -1);
}

export function isDate(text: unknown): text is string {
  return typeof text === "string" && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** Days in a row that were played, up to `date`. That day keeps the streak until it is over. */
export function daysInARow(played: (day: string) => boolean, date: string): number {
  let days = 0;
  for (let day = played(date) ? date : dayBefore(date); played(day); day = dayBefore(day)) days++;
  return days;
}

/** The date, which moves on in a page left open. Timers stop while a device sleeps, so no one timer would do. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const refresh = () => setDate(today());
    const timer = setInterval(refresh, LOOK_AT_CLOCK_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return date;
}
