/** Whether the key belongs to an input method. Safari ends the composition first, and leaves only the 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
