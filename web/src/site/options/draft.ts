import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableGame } from "../../shared/protocol.ts";
import { type Chosen, same } from "./catalog.ts";

/**
 * The options as the host last set them, which are ahead of the table's until it has heard.
 * Changes go one at a time, so that they arrive in order, and those made meanwhile go as one.
 */
export function useDraft(game: TableGame, options: Chosen, onChange: (options: Chosen) => Promise<unknown>) {
  const [draft, setDraft] = useState<Chosen | null>(null);
  const [cards, setCards] = useState<string[][]>();
  const saved = useRef(cards);
  const [failure, setFailure] = useState<string | null>(null);
  const line = useRef({ busy: false, next: null as Chosen | null, options, onChange }).current;
  Object.assign(line, { options, onChange });
  useLayoutEffect(() => {
    if (!line.busy) setDraft(null);
  }, [JSON.stringify(options)]);

  async function send(wanted: Chosen): Promise<void> {
    setDraft(wanted);
    if (wanted.custom) setCards(wanted.custom as string[][]);
    setFailure(null);
    line.next = line.next?.custom ? { custom: line.next.custom, ...wanted } : wanted;
    if (line.busy) return;
    line.busy = true;
    try {
      while (line.next) {
        [wanted, line.next] = [line.next, null];
        await line.onChange(wanted);
        saved.current = wanted.custom as string[][] ?? saved.current;
      }
      if (same(game, wanted, line.options)) setDraft(null);
    } catch (error) {
      setDraft(null);
      setCards(saved.current);
      setFailure(error instanceof Error ? error.message : String(error));
    } finally {
      Object.assign(line, { busy: false, next: null });
    }
  }
  return { chosen: draft ?? options, cards, failure, send };
}
