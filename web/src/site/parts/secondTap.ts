export const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

/** What was tapped is about to go, and the second half of a double tap would press whatever takes its place. */
export function ignoreSecondTap(first: MouseEvent): void {
  if (!first.detail) return; // It was a key.
  function swallow(click: MouseEvent): void {
    if (Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) > FINGER_PX) return;
    click.preventDefault();
    click.stopPropagation();
  }
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true), DOUBLE_TAP_MS);
}
