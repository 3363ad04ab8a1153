// Messages are Fluent files, `locales/<language>.ftl`, beside the code that shows them.
// Fluent picks plurals, writes each language's digits, and isolates arguments from the text around them.

import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "./declared.ts";
import { load, save } from "./storage.ts";

export const LANGUAGES = { "en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文", "fa": "فارسی" };
export type Language = keyof typeof LANGUAGES;

/** What `import.meta.glob("./locales/*.ftl", { query: "?raw", import: "default" })` gives. */
type Catalog = Record<string, () => Promise<string>>;

const catalogs: Catalog[] = [];
let catalogsBuilt = 0;
let wanted = firstLanguage();
/** A signal, since a component that reads signals is not drawn again merely because its parent is. */
const bundle = signal(new FluentBundle(wanted));

function firstLanguage(): Language {
  const chosen = load("language");
  if (typeof chosen === "string" && Object.hasOwn(LANGUAGES, chosen)) return chosen as Language;
  return nearestLanguage(navigator.languages);
}

/** The first of a browser's languages that the pages have. */
export function nearestLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    if (/^(zh|yue)\b/i.test(tag)) {
      return /^yue|\b(hant|tw|hk|mo)\b/i.test(tag) && !/\bhans\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }
    if (/^(fa|prs)\b/i.test(tag)) return "fa";
    if (/^en\b/i.test(tag)) return "en";
  }
  return "en";
}

/** One of the server's limits, in a message: `{ LIMIT("cards") }`, or `{ LIMIT("body", per: 1024) } KB`. */
function limit([name]: FluentValue[], { per }: Record<string, FluentValue>): FluentValue {
  return new FluentNumber(Number(LIMITS[name as keyof typeof LIMITS]) / Number(per?.valueOf() ?? 1));
}

async function rebuild(): Promise<void> {
  const [code, count] = [wanted, catalogs.length];
  const files = catalogs.flatMap(Object.entries).filter(([path]) => path.endsWith(`/${code}.ftl`));
  const texts = await Promise.all(files.map(([, read]) => read()));
  if (code !== wanted || count !== catalogs.length) return rebuild();
  const built = new FluentBundle(code, { functions: { LIMIT: limit } });
  for (const text of texts) built.addResource(new FluentResource(text));
  document.documentElement.lang = code;
  document.documentElement.dir = code === "fa" ? "rtl" : "ltr";
  catalogsBuilt = count;
  bundle.value = built;
}

/** Loads more messages, in the current language only. Await it before showing them. */
export function addMessages(...more: Catalog[]): Promise<void> {
  catalogs.push(...more);
  return rebuild();
}

/**
 * Declares the messages of a module that is loaded `withMessages`. It cannot await them itself: Safari would hand
 * the module to a second importer before it had run.
 */
export function needMessages(...more: Catalog[]): void {
  catalogs.push(...more);
}

export async function withMessages<T>(loading: Promise<T>): Promise<T> {
  const module = await loading;
  if (catalogsBuilt < catalogs.length) await rebuild();
  return module;
}

export function language(): Language {
  return bundle.value.locales[0] as Language;
}

export function chooseLanguage(code: Language): Promise<void> {
  wanted = code;
  save("language", code);
  return rebuild();
}

/** Renders the component again when the language changes. The root of a page calls it. */
export function useLanguage(): Language {
  const [, setCode] = useState(language());
  useEffect(() => bundle.subscribe(() => setCode(language())), []);
  return language();
}

export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.value.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const text = pattern ? bundle.value.formatPattern(pattern, args, errors) : id;
  if (errors.length) console.error(`Message ${id}: ${errors.join(", ")}`);
  return language().startsWith("zh") ? spaced(text) : text;
}

/** Chinese sets a Latin word off with spaces, and only now is it known whether a name is one. */
function spaced(text: string): string {
  return text.replace(/(\p{sc=Han})(\u2068+\p{sc=Latin})/gu, "$1 $2")
    .replace(/(\p{sc=Latin}\d*\u2069+)(\p{sc=Han})/gu, "$1 $2");
}

/** A number in the reader's digits, isolated so that its sign stays on its left in right-to-left text. */
export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return `\u2066${value.toLocaleString(language(), options).replace("-", "−")}\u2069`;
}

const LIST_WORDS: Record<Language, [comma: string, and: string]> = {
  "en": [", ", " and "],
  "zh-Hans": ["、", "和"],
  "zh-Hant": ["、", "和"],
  "fa": ["، ", " و "],
};

/** "A, B, and C". Each item is isolated, since names may run in either direction. */
export function listed(items: string[]): string {
  const names = items.map((item) => `\u2068${item}\u2069`);
  const last = names.pop() ?? "";
  // Safari on macOS 10.15 has no `Intl.ListFormat`.
  const [comma, and] = LIST_WORDS[language()];
  const beforeLast = language() === "en" && names.length > 1 ? `,${and}` : and;
  return names.length ? names.join(comma) + beforeLast + last : last;
}

/** What stands between short facts. In Persian, a middle dot reads as a zero. */
export function separator(): string {
  return language() === "fa" ? "، " : " · ";
}

/** Typed text with its Persian, Arabic and full-width digits as ASCII ones. */
export function asciiDigits(text: string): string {
  return text.normalize("NFKC").replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
