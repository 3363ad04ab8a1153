// Every color on a card has a paint, and an ink that reads on it.

import { t } from "../shared/i18n.ts";
import type { NamedColor } from "../shared/protocol.ts";

interface Hue {
  paint: string;
  ink: string;
}

export const PALETTE: Record<NamedColor, Hue> = {
  red: { paint: "#da2a33", ink: "#ffffff" },
  orange: { paint: "#e7790c", ink: "#431a00" },
  yellow: { paint: "#ffef43", ink: "#4a3600" },
  lime: { paint: "#9ad227", ink: "#1c3a00" },
  green: { paint: "#3dbb7e", ink: "#032c19" },
  teal: { paint: "#006a5e", ink: "#ffffff" },
  sky: { paint: "#8bd5fc", ink: "#093552" },
  blue: { paint: "#1c67e1", ink: "#ffffff" },
  purple: { paint: "#602792", ink: "#ffffff" },
  pink: { paint: "#fca1d3", ink: "#5c0d33" },
  brown: { paint: "#522d12", ink: "#ffffff" },
  black: { paint: "#17161b", ink: "#ffffff" },
  gray: { paint: "#6f7176", ink: "#ffffff" },
  white: { paint: "#ffffff", ink: "#3a3944" },
  silver: { paint: "#b5b6b5", ink: "#20242c" },
  gold: { paint: "#c5a356", ink: "#2a1b00" },
};

/** A `style` that sets `--paint` and `--on-paint`, for anything drawn in a card's color. */
export function painted(color: NamedColor): Record<string, string> {
  return { "--paint": PALETTE[color].paint, "--on-paint": PALETTE[color].ink };
}

export function colorName(color: NamedColor): string {
  return t(`color-${color}`);
}
