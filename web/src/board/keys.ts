import { isComposing } from "../shared/keyboard.ts";

/** Whether a key is free to be a shortcut: it is not meant for the browser, a field or a dialog. */
export function isForThePage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return false;
  const typing = (event.target as Element).closest("input, textarea, select, [contenteditable]");
  return !typing && !document.querySelector("dialog[open]");
}
