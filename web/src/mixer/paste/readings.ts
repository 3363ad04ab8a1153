// From numbers in some color model to sRGB.

import { type Color, parse, rgb } from "culori";
import { isSliders, mix, type Triple, triple } from "../../mixing/color.ts";

type Model = "rgb" | "cmy" | "cmyk" | "hsb" | "hsl" | "lab";

/** One way to read some text: `as` says which, and `color` is the result or what is wrong with it. */
export interface Reading {
  as: Model | "written" | "name" | "zeros" | "first" | "last";
  color: Triple | "unreadable" | "outside" | "transparent";
}

export const numbers = (text: string) => text.match(/-?[\d.]+/g)?.map(Number) ?? [];
export const sound = (...readings: Reading[]) => readings.filter(({ color }) => typeof color !== "string");

export function sliders(mode: "rgb" | "cmy", values: number[], as: Reading["as"] = mode): Reading {
  return { as, color: isSliders(mode, values) ? mix(mode, values) : "outside" };
}

function converted(color: Color, as: Reading["as"]): Reading {
  const { r, g, b, alpha = 1 } = rgb(color);
  const bytes = [r, g, b].map((share) => Math.round(255 * share) + 0);
  return alpha < 1 ? { as, color: "transparent" } : sliders("rgb", bytes, as);
}

export function css(text: string, as: Reading["as"] = "written"): Reading {
  try {
    return converted(parse(text)!, as);
  } catch {
    return { as, color: "unreadable" };
  }
}

/** What stands for the whole: 100, or 1 where a program has written fractions. Noughts and ones could be either. */
function wholesOf(text: string, shares: number[]): number[] {
  if (text.includes("%") || Math.max(...shares) > 1) return [100];
  return shares.every(Number.isInteger) && shares.includes(1) ? [100, 1] : [1];
}

const within = (most: number, ...values: number[]) => values.every((value) => value >= 0 && value <= most);

export function hued(as: "hsb" | "hsl", text: string): Reading[] {
  const [hue, saturation, level, alpha] = numbers(text);
  if (!within(360, Math.abs(hue)) || !within(100, saturation, level)) return [{ as, color: "outside" }];
  return wholesOf(text, [saturation, level]).map((whole) => {
    const h = whole === 1 && hue < 1 ? 360 * hue : hue;
    const rest = { h, s: saturation / whole, alpha: /%\W*$/.test(text) && alpha ? alpha / 100 : alpha };
    return converted(
      as === "hsb" ? { mode: "hsv", v: level / whole, ...rest } : { mode: "hsl", l: level / whole, ...rest },
      as,
    );
  });
}

/** Ideal inks: each takes away its own light, and black takes away all three. */
export function cmyk(text: string): Reading[] {
  const values = numbers(text);
  if (values.length !== 4 || !within(100, ...values)) return [{ as: "cmyk", color: "outside" }];
  return wholesOf(text, values).map((whole) => ({
    as: "cmyk",
    color: triple((ink) => Math.round(255 * (whole - values[ink]) * (whole - values[3]) / whole ** 2)),
  }));
}

export const hsbOrHsl = (text: string) => [...hued("hsb", text), ...hued("hsl", text)];

/** All that three numbers could be. */
export function anyModel(text: string): Reading[] {
  const values = numbers(text);
  const [l, a, b] = values;
  const lab = converted({ mode: "lab65", l, a, b }, "lab");
  return sound(sliders("rgb", values), ...hsbOrHsl(text), sliders("cmy", values), lab);
}
