// Reads the site's addresses as they arrive: typed, inside a message, or with a sentence stuck to their end.

import { POCKET, TABLE_ACCESS } from "../shared/declared.ts";
import { asciiDigits } from "../shared/i18n.ts";
import { unescaped } from "../shared/links.ts";

const { codeAlphabet, codeLength, tokenLength } = TABLE_ACCESS;
const CODE_IN_PATH = RegExp(`^t/((?:[a-z\\d][ -]?){1,${codeLength}})`, "i");
const CODE_IN_WORDS = RegExp(`\\b[${codeAlphabet}]{${codeLength}}\\b`, "g");
const SEAT = RegExp(`#(?:.*[&?])?(seat=[\\w-]{1,${tokenLength}})`);
/** How a static host spells an exported site's pages. */
const AS_A_FILE = /^index\.html$|\/$/;
const PARAMETER = /[?&](\w+(?:=[\w.:-]*\w)?)/g;

/** Whether the table is on this device, and on no server. */
export function isOnDevice(code: string): boolean {
  return code.startsWith(POCKET.prefix);
}

/** A static host has no page below `t/`, so a table on the device is named in the query. */
export function tablePath(code: string, flag?: string): string {
  const path = (isOnDevice(code) ? "./?table=" : "t/") + encodeURIComponent(code);
  return flag ? `${path}${isOnDevice(code) ? "&" : "?"}${flag}` : path;
}

/** A code in any letter case, spacing or digits. */
export function readCode(typed: string): string {
  return asciiDigits(typed).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** An address below the site's root, without what was added to it on its way. */
export function mended(address: string): string {
  const text = asciiDigits(unescaped(address));
  const query = [...text.split("#")[0].matchAll(PARAMETER)].map(([, parameter]) => parameter).join("&");
  const code = text.match(CODE_IN_PATH)?.[1];
  const path = code ? tablePath(readCode(code)) : address.split(/[?#]/)[0].replace(AS_A_FILE, "");
  const fragment = (code ? text.match(SEAT) : address.match(/#(.*)/))?.[1];
  return path + (query && `?${query}`) + (fragment ? `#${fragment}` : "");
}

/** Where a code, a link or a whole message leads. Null if it names no table, or several. */
export function pathIn(typed: string): string | null {
  const text = asciiDigits(unescaped(typed));
  const links = [...text.matchAll(/\/(t\/[a-z\d]\S*)/gi)].map(([, link]) => mended(link));
  if (links.length) {
    const oneTable = new Set(links.map((link) => link.split(/[?#]/)[0])).size === 1;
    return oneTable ? links.find((link) => link.includes("#")) ?? links[0] : null;
  }
  const words = [...new Set(text.toUpperCase().match(CODE_IN_WORDS))];
  // Six digits may be a code, but beside another candidate they are sooner a date or a phone number.
  const codes = words.length > 1 ? words.filter((word) => /\D/.test(word)) : words;
  if (codes.length === 1) return tablePath(codes[0]);
  const whole = readCode(text);
  // A mistyped code still leads to the page that says there is no such table.
  return whole && whole.length < 2 * codeLength ? tablePath(whole) : null;
}
