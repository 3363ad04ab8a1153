// What a sheet's headings say about the cells below them.

import { mentions, normal, OTHER_MODEL, three } from "./notation.ts";

const ROLES = Object.entries({
  hex: /^(\w+ )?hex|^html|色[值号號码碼]|十六[进進]|هگز/,
  rgb: /^s?rgb\b/,
  cmy: /^cmy\b/,
  cmyk: /^cmyk\b/,
  hsb: /^hs[bv]\b/,
  hsl: /^hsl\b/,
  label: /^((\w+ )?(labels?|names?)|title|.*(名称|名稱|名字)|标签|標籤|نام( .+)?|برچسب|عنوان)$/,
  notes: /^(notes?|comments?|remarks?|description|备注|備註|说明|說明|توضیح(ات)?|یادداشت)$/,
  mode: /^(mode|sliders|模式|حالت)$/,
  color: /^(colou?rs?|targets?|css|(\w+ )?(code|value)|颜色|顏色|色彩|رنگ|کد|کد رنگ)$/,
  r: /^(r|red|红色?|紅色?|قرمز)$/,
  g: /^(g|green|绿色?|綠色?|سبز)$/,
  b: /^(b|blue|蓝色?|藍色?|آبی)$/,
  c: /^(c|cyan|青色?|فیروزه‌ای)$/,
  m: /^(m|magenta|品红|洋[红紅]|سرخابی)$/,
  y: /^(y|yellow|黄色?|黃色?|زرد)$/,
  k: /^(k|key|black|bl?k|黑色?|سیاه|مشکی)$/,
  h: /^(h|hue|色相|色[调調]|فام)$/,
  s: /^(s|sat|saturation|[饱飽]和度|彩度|اشباع)$/,
  l: /^(l|lightness)$/,
  v: /^(v|brightness)$/,
  /** These words are used for HSB's brightness and for HSL's lightness. */
  "?": /^([亮明]度|روشنایی)$/,
});

/** A notation, and the roles of its columns. Those in later rows are rounded, so they count only where there is no other. */
const MODELS = [
  [["", "hex"], ["rgb", "rgb"], ["rgb", "r g b"]],
  [["cmyk", "cmyk"], ["cmyk", "c m y k"], ["cmyk", "c m y b"]],
  [["cmy", "cmy"], ["cmy", "c m y"]],
  [["hsb", "hsb"], ["hsb", "h s v"], ["hsb", "h s b"], ["hsb", "h s color"]],
  [["hsl", "hsl"], ["hsl", "h s l"], ["hs", "h s ?"]],
];

const plain = (cell: string) => normal(cell).replace(/[_-]/g, " ").replace(/^# ?|:$| ?\(.*\)$| ?[%°]$/g, "");

/** `Color (HSB)` is of its model, and `Lab value` of one that has no role. */
function roleOf(cell: string): string {
  const role = (text: string) => ROLES.find(([, pattern]) => pattern.test(text))?.[0] ?? "";
  const model = normal(cell).match(OTHER_MODEL) ?? normal(cell).match(/\b(rgb|cmyk?)\b/);
  return role(model && role(plain(cell)) === "color" ? model[0] : plain(cell));
}

const THREE_NUMBERS = /\d[^a-z\d.]+[\d.]+[^a-z\d.]+\d/;

/** `red, green, blue` is three colors, unless there are numbers below. Over three numbers, any words are headings. */
export function areHeadings(cells: string[], below: string[] = []): boolean {
  const under = normal(below.join("\t"));
  const overNumbers = cells.length > 1
    ? THREE_NUMBERS.test(under)
    : mentions(under).some(({ notation }) => notation === three);
  return (cells.some(roleOf) || overNumbers) &&
    cells.every((cell, at) => !mentions(cell).length || /^[\p{Nd}.]+%?$/u.test(below[at]));
}

/** Bare numbers in the notation that their heading names: `rgb(200, 60, 50)`. */
function written(notation: string, text: string): string {
  const bare = /^[^a-z#]*\d[^a-z\d.]+\d[^a-z]*$/.test(normal(text));
  return notation && bare ? `${notation}(${text.replace(/[()°]/g, "")})` : text;
}

/** Where two columns have one heading, as in `R G B H S B`, the one after the model's first is meant. */
function columnsOf(wanted: string[], roles: string[]): number[] {
  const first = roles.indexOf(wanted[0]);
  return wanted.map((role) => roles.includes(role, first) ? roles.indexOf(role, first) : roles.indexOf(role));
}

export interface Given {
  /** Where to look for the row's color. */
  text: string;
  label?: string;
  mode?: string;
  /** The headings over its numbers, if they are not known. */
  unknown?: string;
}

export function underHeadings(row: string[], headings: string[]): Given {
  const roles = headings.map(roleOf);
  // A color added below a table, as a tap on a picture does, is in no column.
  if (/^#[\dA-F]{6}/.test(row[0]) && (row.length === 1 || roles[0] === "label" && row.length === 2)) {
    return { text: row.join("\t") };
  }
  // Commas that were not quoted have made several cells of one.
  const split = roles.indexOf(
    ["rgb", "cmy", "cmyk", "hsb", "hsl", "notes", "label", "color"].find((role) => roles.includes(role)) ??
      roles[0],
  );
  const size = 1 + Math.max(0, row.findLastIndex(Boolean) + 1 - roles.length);
  const cells = row.toSpliced(split, size, row.slice(split, split + size).join(", "));
  const under = (role: string): string | undefined => cells[roles.indexOf(role)];
  const [label, mode] = [under("label"), under("mode")];
  const models = MODELS.map((forms) =>
    forms.map(([notation, wanted]) => ({ notation, columns: columnsOf(wanted.split(" "), roles) }))
      .filter(({ columns }) => !columns.includes(-1))
  ).filter((forms) => forms.length);

  if (!models.length) {
    const free = [...cells.keys()].filter((at) => !["label", "mode", "notes"].includes(roles[at]));
    const unknown = free.filter((at) => roles[at] !== "color" && /\p{Nd}/u.test(cells[at]));
    return {
      text: free.map((at) => cells[at]).join("\t"),
      label,
      mode,
      unknown: unknown.map((at) => headings[at]).join(", "),
    };
  }
  // One number to a cell may have a decimal comma, and its percent sign in the heading.
  const numberAt = (at: number) =>
    cells[at].replace(/[,٫]/, ".").replace(/%?$/, (sign) => headings[at].includes("%") ? "%" : sign);
  const text =
    models.map((forms) =>
      forms.filter(({ columns }) => columns.every((at) => cells[at])).map(({ notation, columns }) =>
        columns.length > 1
          ? `${notation}(${columns.map(numberAt).join(", ")})`
          : written(notation, cells[columns[0]])
      ).join("\t")
    ).find(Boolean) ?? "";
  const others = cells.filter((_, at) => ["", "color"].includes(roles[at]));
  return { text, label: label ?? others.find((cell) => /\p{L}/u.test(cell)) ?? others[0], mode };
}
