// Coloretto's colors each have a picture, whose outline is like no other's.

import { CardFace, Glyph } from "../../board/Card.tsx";
import { colorName, painted } from "../../board/palette.ts";
import type { CardColor } from "./cards.ts";
import { PICTURES } from "./outlines.ts";

export function ColorSymbol({ color }: { color: CardColor }) {
  return <Glyph path={PICTURES[color]} />;
}

export function ColorCard({ color }: { color: CardColor }) {
  return (
    <CardFace kind={color} name={colorName(color)} style={painted(color)}>
      <ColorSymbol color={color} />
    </CardFace>
  );
}
