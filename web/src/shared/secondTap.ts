// The second half of a double tap must not press what has appeared under the first.

/** A little over the half second that operating systems allow between the halves of a double tap. */
const DOUBLE_TAP_MS = 600;
const FINGER_PX = 24;

export interface Press {
  time: number;
  /** Null for a key. */
  place: [x: number, y: number] | null;
  control: unknown;
  /** What the control said when it was pressed. */
  words: string | null;
  /** It has `data-once`: it may look the same after a press, and mean something else. */
  once: boolean;
}

export function isSecondTap(first: Press, next: Press): boolean {
  if (next.time - first.time >= DOUBLE_TAP_MS) return false;
  const same = next.control === first.control;
  if (same && first.once) return true;
  if (!first.place || !next.place || (same && next.words === first.words)) return false;
  return Math.hypot(next.place[0] - first.place[0], next.place[1] - first.place[1]) <= FINGER_PX;
}

function pressOf({ target, timeStamp, detail, clientX, clientY }: MouseEvent): Press {
  const hit = target as Element;
  // A label passes its click on to its field.
  const control = hit.closest("label")?.control ?? hit.closest("button, a, summary") ?? hit;
  return {
    time: timeStamp,
    place: detail ? [clientX, clientY] : null,
    control,
    words: control.textContent,
    once: control.hasAttribute("data-once"),
  };
}

/** For the whole page. */
export function guardAgainstSecondTaps(): void {
  let last: Press | undefined;
  addEventListener("click", (click) => {
    const press = pressOf(click);
    if (last && isSecondTap(last, press)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (press.place || press.once) last = press;
  }, true);
  // Whoever has typed something since has seen the page.
  addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== " ") last = undefined;
  }, true);
}
