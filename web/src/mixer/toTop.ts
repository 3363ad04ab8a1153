/** For when the whole screen changes: eyes and screen readers start again from its top. */
export function toTop(): void {
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}
