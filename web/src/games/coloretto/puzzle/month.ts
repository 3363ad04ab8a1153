export function shifted(date: string, days: number): string {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}

/** The days that `monthOf` puts in one month with this one. */
export function monthAround(date: string, monthOf: (date: string) => string): string[] {
  const near = Array.from({ length: 61 }, (_, place) => shifted(date, place - 30));
  return near.filter((other) => monthOf(other) === monthOf(date));
}
