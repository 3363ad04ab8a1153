import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PublicEvent } from "../shared/protocol.ts";

const LINES_KEPT = 24;

/** Calls `heard` with the events since the last render. A board that has just opened has none. */
export function useNewEvents(count: number, recent: PublicEvent[], heard: (events: PublicEvent[]) => void) {
  const seen = useRef(count);
  useLayoutEffect(() => {
    const fresh = count - seen.current;
    seen.current = count;
    if (fresh > 0) heard(recent.slice(-fresh));
  }, [count]);
}

interface Props {
  count: number;
  recent: PublicEvent[];
  /** An event in a sentence, or null to pass over it. */
  describe(event: PublicEvent): string | null;
  /** What followed from the events, such as each row's outcome. The list grows, and each is said once. */
  outcomes?: string[];
  /** Said after the events, whenever it changes: whose turn it is, or how the game ended. */
  status?: string;
}

/** Tells a screen reader of each new event, once. Every line is a new node, so that a repeat is read too. */
export function Announcer({ count, recent, describe, outcomes = [], status }: Props) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const next = useRef(0);
  const told = useRef(outcomes.length);

  function say(texts: (string | null | undefined)[]) {
    const more = texts.flatMap((text) => text ? [{ id: next.current++, text }] : []);
    setLines((said) => [...said, ...more].slice(-LINES_KEPT));
  }
  useNewEvents(count, recent, (events) => say(events.map(describe)));
  useLayoutEffect(() => {
    say(outcomes.slice(told.current));
    told.current = outcomes.length;
  }, [outcomes.length]);
  useLayoutEffect(() => say([status]), [status]);

  return (
    <div class="announcer visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {lines.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
