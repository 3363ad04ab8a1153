// Cards are spans, so that a button may hold them. Set `--card` on any ancestor to give their width.

import type { ComponentChildren } from "preact";
import type { NamedColor } from "../shared/protocol.ts";
import "./card.css";
import { colorName, painted, PALETTE } from "./palette.ts";

/** A path in a 24 × 24 box, in the color and at the size of the text around it. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function ColorSymbol({ color }: { color: NamedColor }) {
  return <Glyph path={PALETTE[color].symbol} />;
}

interface FaceProps {
  /** Becomes `data-card`. */
  kind: string;
  name: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

/** A card with any art. Its name is at the top, where it still shows when cards overlap. */
export function CardFace({ kind, name, style, children }: FaceProps) {
  return (
    <span class="card" data-card={kind} style={style}>
      <span class="card-name">{name}</span>
      <span class="card-art" aria-hidden="true">{children}</span>
    </span>
  );
}

export function Card({ color }: { color: NamedColor }) {
  return (
    <CardFace kind={color} name={colorName(color)} style={painted(color)}>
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

/** Seats 0 to 6 each have a pattern, and no color, of their own. With no seat it is the deck's back. */
export function CardBack({ seat, children }: { seat?: number; children?: ComponentChildren }) {
  return (
    <span class="card card-back" data-back={seat ?? "deck"}>
      {children !== undefined && <span class="card-seal">{children}</span>}
    </span>
  );
}
