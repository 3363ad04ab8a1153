import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isForThePage } from "../../board/keys.ts";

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
