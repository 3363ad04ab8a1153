import type { ComponentChildren } from "preact";
import "./guide.css";

interface Props {
  /** The tip for this moment of the game, or null when there is none. */
  tip: string | null;
  /** Where the thing that it speaks of is. */
  points?: "up" | "down";
  /** A button, for a tip that waits to be read. */
  children?: ComponentChildren;
}

/** A guided game's tip. It takes its own place in the layout, so it never covers a control. */
export function Guide({ tip, points = "down", children }: Props) {
  return (
    <div class="guide" aria-live="polite">
      {tip && (
        <p key={tip} class="guide-tip" data-points={points}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4" />
          </svg>
          <span>{tip}</span>
          {children}
        </p>
      )}
    </div>
  );
}
