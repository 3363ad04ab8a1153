import { shifted } from "../../../shared/days.ts";

/** The days that `monthOf` puts in one month with this one. */
export function monthAround(date: string, monthOf: (date: string) => string): string[] {
  const near = Array.from({ length: 61 }, (_, place) => shifted(date, place - 30));
  return near.filter((other) => monthOf(other) === monthOf(date));
}
