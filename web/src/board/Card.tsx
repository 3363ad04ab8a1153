// Cards are spans, so that a button may hold them. Set `--card` on any ancestor to give their width.

import type { ComponentChildren } from "preact";
import type { NamedColor } from "../shared/protocol.ts";
import "./card.css";
import { creature } from "./creatures.ts";
import { colorName, painted } from "./palette.ts";
import { SYMBOLS } from "./symbols.ts";

/** A path in a 24 × 24 box, in the color and at the size of the text around it. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function ColorSymbol({ color }: { color: NamedColor }) {
  return <Glyph path={SYMBOLS[color]} />;
}

interface FaceProps {
  /** Becomes `data-card`. */
  kind: string;
  name: string;
  style?: Record<string, string>;
  /** Whether the art has no scenery behind it. */
  plain?: boolean;
  children: ComponentChildren;
}

/** A card with any art. Its name is at the top, where it still shows when cards overlap. */
export function CardFace({ kind, name, style, plain, children }: FaceProps) {
  return (
    <span class="card" data-card={kind} style={style}>
      <span class="card-name">{name}</span>
      <span class="card-art" data-plain={plain} aria-hidden="true">{children}</span>
    </span>
  );
}

/** A card of the word games, on which nothing but its color can suggest a word. */
export function Card({ color }: { color: NamedColor }) {
  return (
    <CardFace kind={color} name={colorName(color)} style={painted(color)} plain>
      <ColorSymbol color={color} />
    </CardFace>
  );
}

/** A color in a line of text: its symbol and its name, on its paint. */
export function ColorChip({ color }: { color: NamedColor }) {
  return (
    <span class="color-chip" data-card={color} style={painted(color)}>
      <ColorSymbol color={color} />
      {colorName(color)}
    </span>
  );
}

/** A person's cards carry their mark. With none it is the deck's back. */
export function CardBack({ mark, children }: { mark?: number; children?: ComponentChildren }) {
  return (
    <span class="card card-back" data-back={mark ?? "deck"}>
      {mark !== undefined && <Glyph path={creature(mark)} />}
      {children !== undefined && <span class="card-seal">{children}</span>}
    </span>
  );
}
