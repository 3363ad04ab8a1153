// Cards travel and flip. The page is always already in its final state: motion only shows how it got there,
// so nothing waits for it, and under reduced motion there is none.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.3, .7, .2, 1)";
const EDGE_ON = "perspective(40rem) rotateY(90deg)";
const FACE_ON = "perspective(40rem) rotateY(0deg)";

interface Timing {
  /** Both in milliseconds. */
  delay?: number;
  duration?: number;
}

export function prefersStillness(): boolean {
  return reduced.matches;
}

/** Runs keyframes, and resolves when they end or are cancelled. */
export async function animate(element: Element, frames: Keyframe[], timing: Timing = {}): Promise<void> {
  if (prefersStillness()) return;
  const options = { duration: 420, easing: EASING, fill: "backwards", ...timing } as const;
  await element.animate(frames, options).finished.catch(() => {});
}

/** The transform that lays the box `home` over the box `away`. */
function shift(home: DOMRect, away: DOMRect): string {
  const x = away.x + away.width / 2 - home.x - home.width / 2;
  const y = away.y + away.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(away.width / home.width, away.height / home.height)})`;
}

/** Brings an element to where it now is from the box `from`, turning it face up on the way if asked. */
export function fly(
  element: Element,
  from: DOMRect,
  options: Timing & { flip?: boolean } = {},
): Promise<void> {
  const { flip, ...timing } = options;
  return animate(element, [
    { transform: `${shift(element.getBoundingClientRect(), from)} ${flip ? EDGE_ON : FACE_ON}`, zIndex: 5 },
    { transform: `translate(0, 0) scale(1) ${FACE_ON}`, zIndex: 5 },
  ], timing);
}

/** Turns a card face up where it lies. It is edge on, and so unseen, until its delay is over. */
export function flip(element: Element, timing?: Timing): Promise<void> {
  return animate(element, [{ transform: EDGE_ON }, { transform: FACE_ON }], timing);
}

/** Sends a copy of a card from the box `from` into the box `to`, for a card that has left the page. */
export async function flyAway(card: Element, from: DOMRect, to: DOMRect, timing?: Timing): Promise<void> {
  if (prefersStillness()) return;
  const copy = card.cloneNode(true) as HTMLElement;
  copy.setAttribute("aria-hidden", "true");
  copy.style.setProperty("--card", `${from.width}px`);
  const place = { left: `${from.x}px`, top: `${from.y}px` };
  Object.assign(copy.style, { position: "fixed", margin: 0, zIndex: 20, pointerEvents: "none", ...place });
  document.body.append(copy);
  const transform = shift(copy.getBoundingClientRect(), to);
  await animate(copy, [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { transform, opacity: 0 }], timing);
  copy.remove();
}

/** A short swell that says "this changed". */
export function pulse(element: Element, timing?: Timing): Promise<void> {
  return animate(element, [{ scale: 1 }, { scale: 1.25 }, { scale: 1 }], timing);
}
