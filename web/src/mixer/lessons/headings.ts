// What a sheet's headings say about the cells below them.

import { mentions, normal } from "./notation.ts";

const ROLES = Object.entries({
  hex: /^(\w+ )?hex|^html|色[值号號码碼]|十六[进進]|هگز/,
  rgb: /^s?rgb\b/,
  cmy: /^cmy\b/,
  other: /^(hs[lbv]|hwb|cmyk|(cie|ok)? ?(lab|lch))\b/,
  label: /^((\w+ )?(labels?|names?)|title|.*(名称|名稱|名字)|标签|標籤|نام( .+)?|برچسب|عنوان)$/,
  mode: /^(mode|sliders|模式|حالت)$/,
  color: /^(colou?rs?|targets?|css|(\w+ )?(code|value)|颜色|顏色|色彩|رنگ|کد|کد رنگ)$/,
  r: /^(r|red|红|紅|قرمز)$/,
  g: /^(g|green|绿|綠|سبز)$/,
  b: /^(b\*?|blue|蓝|藍|آبی)$/,
  c: /^(c|cyan|青|فیروزه‌ای)$/,
  m: /^(m|magenta|品红|洋紅|سرخابی)$/,
  y: /^(y|yellow|黄|黃|زرد)$/,
  axis: /^([hslvak]\*?|hue|saturation|lightness|brightness|black)$/,
});

const plain = (cell: string) => normal(cell).replace(/[_-]/g, " ").replace(/^# ?|:$| ?\(.*\)$| ?%$/g, "");
const roleOf = (cell: string) => ROLES.find(([, pattern]) => pattern.test(plain(cell)))?.[0] ?? "";

/** `red, green, blue` is three colors, unless there are numbers below. */
export function areHeadings(cells: string[], below: string[] = []): boolean {
  return cells.some(roleOf) &&
    cells.every((cell, at) => !mentions(cell).length || /^\p{Nd}+%?$/u.test(below[at]));
}

/** Bare numbers in the notation that their heading names: `rgb(200, 60, 50)`. */
function written(notation: string, text = ""): string {
  return /^[^a-z#]*\d[^a-z\d.]+\d[^a-z]*$/.test(normal(text))
    ? `${notation}(${text.replace(/[()°]/g, "")})`
    : text;
}

/** The text in which to look for the row's color, and its label and mode if they have columns. */
export function underHeadings(
  row: string[],
  headings: string[],
): { text: string; label?: string; mode?: string } {
  const roles = headings.map(roleOf);
  // Commas that were not quoted have made several cells of one.
  const split = roles.indexOf(
    ["rgb", "cmy", "other", "label", "color"].find((role) => roles.includes(role)) ?? roles[0],
  );
  const size = 1 + Math.max(0, row.findLastIndex(Boolean) + 1 - roles.length);
  const cells = row.toSpliced(split, size, row.slice(split, split + size).join(", "));
  const under = (role: string): string | undefined => cells[roles.indexOf(role)];
  const inOrApart = (
    name: string,
  ) => [written(name, under(name)), [...name].every(under) && `${name}(${[...name].map(under)})`];
  const [label, mode] = [under("label"), under("mode")];
  const others = cells.filter((_, at) => ["", "color"].includes(roles[at])).join("\t");
  if (roles.every((role) => ["", "color", "label", "mode"].includes(role))) {
    return { text: others, label, mode };
  }
  // Columns in other notations are rounded, so they count only where there is no hex or RGB.
  const text = [
    [under("hex"), ...inOrApart("rgb")],
    roles.includes("axis") ? [] : inOrApart("cmy"),
    [written(plain(headings[roles.indexOf("other")] ?? ""), under("other"))],
  ].map((values) => values.filter(Boolean).join("\t")).find(Boolean) ?? "";
  return { text, label: label ?? others, mode };
}
