import type { Missed } from "../../board/board.ts";
import type { ColorettoView } from "../../shared/protocol.ts";
import { deedInWords, Memory, roundInWords } from "./story.ts";
import { playersOf, scoredRounds } from "./scene.ts";

/** A line for each card placed or column taken, and for each round's scores. */
export function retell({ frames, seats }: Missed<ColorettoView>): string[] {
  const [memory, players] = [new Memory(), playersOf(seats)];
  return frames.flatMap(({ view, count, events }, place) => {
    const deeds = memory.storyUpTo(view, count, events).filter(({ index }) => index >= count - events.length);
    const scored = place > 0 && scoredRounds(view) > scoredRounds(frames[place - 1].view);
    // A card that was drawn is told when it is placed.
    const told = deeds.filter(({ kind }) =>
      kind !== "opening" && (kind !== "drawn" || place === frames.length - 1)
    );
    return [
      ...told.flatMap((deed) => deedInWords(deed, players) ?? []),
      ...scored ? [roundInWords(view, players.names)] : [],
    ];
  });
}
