import { ColorSymbol } from "../../board/Card.tsx";
import { painted } from "../../board/palette.ts";
import type { Color } from "../../shared/protocol.ts";

/** The symbols of the colors that matched, thrown up from the table. */
export function Confetti({ colors, count }: { colors: Color[]; count: number }) {
  return (
    <div class="match-confetti" aria-hidden="true">
      {Array.from({ length: colors.length && count }, (_, index) => {
        const color = colors[index % colors.length];
        const flight = {
          "--across": (index * 0.618) % 1 - 0.5,
          "--up": (index * 0.414) % 1,
          "--order": index,
        };
        return (
          <span key={index} style={{ ...painted(color), ...flight }}>
            <ColorSymbol color={color} />
          </span>
        );
      })}
    </div>
  );
}
