import { number } from "../shared/i18n.ts";
import { decimals } from "./color.ts";

export function fixed(
  value: number,
  digits = 2,
  signDisplay: "auto" | "exceptZero" = "auto",
): string {
  // What rounds to zero has no sign.
  const shown = Number(value.toFixed(digits)) === 0 ? 0 : value;
  return number(shown, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });
}

export function signed(value: number, digits = 2): string {
  return fixed(value, digits, "exceptZero");
}

export function shownDelta(delta: number, threshold: number): string {
  return fixed(delta, decimals(delta, threshold));
}

/** Without the marks that isolate numbers and names, which would be litter in a field or a spreadsheet. */
export function bare(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, "");
}
