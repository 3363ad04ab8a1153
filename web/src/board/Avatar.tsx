import { Glyph } from "./Card.tsx";
import { creature, dots } from "./creatures.ts";

/** A person's own mark, at the size of the text around it. Their name belongs beside it. */
export function Avatar({ mark = 0 }: { mark: number | undefined }) {
  return (
    <span class="avatar" data-mark={mark} data-dots={dots(mark) || undefined}>
      <Glyph path={creature(mark)} />
    </span>
  );
}
