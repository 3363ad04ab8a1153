// Shortcuts, and the guard against a double tap. Both work on the board's own buttons.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isForThePage } from "../../board/keys.ts";

const DOUBLE_TAP_MS = 450;

/** A key presses the button whose `data-key` is its physical position, whatever the layout prints on it. */
export function useShortcuts(board: RefObject<HTMLElement | null>, escape: () => void): void {
  const onEscape = useRef(escape);
  onEscape.current = escape;
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent): void {
      if (!isForThePage(event)) return;
      if (event.code === "Escape") return onEscape.current();
      const code = CSS.escape(event.code.replace("Numpad", "Digit"));
      const button = board.current?.querySelector<HTMLElement>(`[data-key="${code}"]`);
      // A held Enter would go on pressing whatever the focused button becomes.
      const held = event.repeat && event.key === "Enter" && board.current?.contains(event.target as Node);
      if (button || held) event.preventDefault();
      if (button && !event.repeat) button.click();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}

/**
 * After a move the same button may at once mean another: Pass becomes the next player's Draw.
 * The handler, for the capture phase, drops a second press that comes too soon to have seen that.
 */
export function useDoubleTapGuard(): (event: MouseEvent) => void {
  const last = useRef<{ button: Element | null; time: number }>({ button: null, time: 0 });
  return (event) => {
    const button = (event.target as Element).closest("[data-action], [data-column]");
    const { button: before, time } = last.current;
    const again = button && button === before && event.timeStamp - time < DOUBLE_TAP_MS;
    // A key's click has no `detail`, and a key pressed twice is meant.
    if (again && event.detail > 0) return event.stopPropagation();
    // Only picking a column is harmless, and may be followed at once by placing on it.
    const acts = button?.matches('[data-action][aria-disabled="false"], [data-state="target"]');
    last.current = { button: acts ? button : null, time: event.timeStamp };
  };
}
