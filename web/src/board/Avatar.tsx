import { Glyph } from "./Card.tsx";
import { creature } from "./creatures.ts";

/** A person's own mark, at the size of the text around it. Their name belongs beside it. */
export function Avatar({ mark }: { mark: number }) {
  return (
    <span class="avatar" data-mark={mark}>
      <Glyph path={creature(mark)} />
    </span>
  );
}
