import { useEffect, useRef } from "preact/hooks";
import { useNewEvents } from "../../board/Announcer.tsx";
import { play } from "../../board/sound.ts";
import { faceUp, type WordTable } from "./table.ts";

function useRise(value: number, risen: () => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (value > last.current) risen();
    last.current = value;
  }, [value]);
}

/** Sounds follow what is shown, so that none gives an outcome away. */
export function useSounds({ view, turning, count, recent, seat }: WordTable): void {
  useNewEvents(count, recent, (events) => {
    if (events.some(({ type }) => type === "face_down")) play("place");
    else if (events.some(({ type }) => type === "prompt" || type === "clue")) play("card");
  });
  // Each card that keeps the row alive sounds a step higher.
  const cards = turning?.cards ?? [];
  useRise(cards.length, () => play("flip", new Set(cards).size === 1 ? 2 * cards.length : -5));
  useRise(faceUp(view).length, () => play(faceUp(view).at(-1)!.matched ? "match" : "miss"));
  useRise(view.winners.length, () => play(seat === null || view.winners.includes(seat) ? "win" : "take"));
}
