import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Chosen, type OptionForm, same } from "../../games/options.ts";

interface Change {
  options: Chosen;
  list?: unknown[];
}

/**
 * The options as the host last set them, which are ahead of the table's until it has heard.
 * Changes go one at a time, so that they arrive in order, and those made meanwhile go as one.
 */
export function useDraft(form: OptionForm, options: Chosen, onChange: (options: Chosen) => Promise<unknown>) {
  const [draft, setDraft] = useState<Chosen | null>(null);
  const [ownList, setOwnList] = useState<unknown[]>();
  const saved = useRef(ownList);
  const [failure, setFailure] = useState<string | null>(null);
  const queue = useRef({ busy: false, next: null as Change | null, options, onChange }).current;
  Object.assign(queue, { options, onChange });
  useLayoutEffect(() => {
    if (!queue.busy) setDraft(null);
  }, [JSON.stringify(options)]);

  async function send(wanted: Chosen, list?: unknown[]): Promise<void> {
    setDraft(wanted);
    if (list) setOwnList(list);
    setFailure(null);
    queue.next = { options: wanted, list: list ?? queue.next?.list };
    if (queue.busy) return;
    queue.busy = true;
    try {
      while (queue.next) {
        ({ options: wanted, list } = queue.next);
        queue.next = null;
        await queue.onChange(list ? { ...wanted, [form.ownList!.key]: list } : wanted);
        saved.current = list ?? saved.current;
      }
      if (same(form, wanted, queue.options)) setDraft(null);
    } catch (error) {
      setDraft(null);
      setOwnList(saved.current);
      setFailure(error instanceof Error ? error.message : String(error));
    } finally {
      Object.assign(queue, { busy: false, next: null });
    }
  }
  return { chosen: draft ?? options, ownList, failure, send };
}
