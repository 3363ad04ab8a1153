// One file with all that a device keeps. Every later release must open format 1: tests/site/fixtures has a sample.

import { isListOf, isObject, jsonText } from "../shared/json.ts";
import { load, save, type SavedPart, storedKeys } from "../shared/storage.ts";
import { isWholeGame, type WholeGame } from "../site/history/store.ts";

const FORMAT = 1;
/** Of every part. */
const VERSION = 1;
export const LARGEST_MB = 200;
/** What means something on this device alone, such as a permission. */
const STAYS = /^local\./;

export interface SaveFile {
  huetable: "save";
  format: typeof FORMAT;
  /** Local storage, by key. */
  storage: Record<string, unknown>;
  games: WholeGame[];
}

export class Unopenable extends Error {
  constructor(
    readonly reason:
      | "empty"
      | "large"
      | "unreadable"
      | "encoding"
      | "broken"
      | "record"
      | "foreign"
      | "newer"
      | "damaged",
    /** The name of the part that is damaged. */
    readonly part = "",
  ) {
    super(reason);
  }
}

const isNewer = (value: unknown) => isObject(value) && Number(value.version) > VERSION;

export function saveFileOf(parts: SavedPart[], games: WholeGame[]): SaveFile {
  const storage = Object.fromEntries(
    storedKeys().filter((key) => !STAYS.test(key)).map((key) => [key, load(key)]),
  );
  // Through the part's own reader, so that damage on this device does not make a file that will not open,
  // and what blocked storage has left in memory is saved too.
  for (const part of parts) {
    if ((part.key in storage || part.count()) && !isNewer(storage[part.key])) storage[part.key] = part.read();
  }
  return { huetable: "save", format: FORMAT, storage, games };
}

/** Why a file is not JSON. */
function faultIn(bytes: Uint8Array): Unopenable["reason"] {
  const text = jsonText(bytes);
  if (!text) return "empty";
  if (text.includes('"huetable"')) {
    return text.includes("\ufffd") && text.endsWith("}") ? "encoding" : "broken";
  }
  return text.includes('"events"') ? "record" : text.startsWith("{") ? "broken" : "foreign";
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(jsonText(bytes, { fatal: true }));
  } catch {
    throw new Unopenable(faultIn(bytes));
  }
}

/** A save file, or a part's own export. It opens whole, or this throws an `Unopenable`. */
export function readSaveFile(bytes: Uint8Array, parts: SavedPart[]): SaveFile {
  const value = parse(bytes);
  if (!isObject(value)) throw new Unopenable("foreign");
  const owner = parts.find((part) => part.isOwnFile?.(value));
  const file = owner
    ? { huetable: "save", format: FORMAT, storage: { [owner.key]: value }, games: [] }
    : value;
  const { huetable, format, storage, games } = file;
  if (huetable !== "save") throw new Unopenable("events" in file ? "record" : "foreign");
  if (Number(format) > FORMAT) throw new Unopenable("newer");
  if (format !== FORMAT || !isObject(storage)) throw new Unopenable("broken");
  for (const { key, name, isWhole } of parts.filter(({ key }) => key in storage)) {
    if (isNewer(storage[key])) throw new Unopenable("newer");
    if (!isObject(storage[key]) || !isWhole(storage[key])) throw new Unopenable("damaged", name);
  }
  if (!isListOf<WholeGame>(games, isWholeGame)) throw new Unopenable("damaged", "games");
  return { huetable, format, storage, games };
}

/** Parts are merged, and a setting is taken only where the device has none. Whether all could be stored. */
export function addStorage({ storage }: SaveFile, parts: SavedPart[]): boolean {
  return Object.entries(storage).filter(([key]) => !STAYS.test(key)).map(([key, theirs]) => {
    const part = parts.find((part) => part.key === key);
    if (!part) return load(key) !== undefined || save(key, theirs);
    return !isNewer(load(key)) && save(key, part.merged(theirs as object));
  }).every(Boolean);
}
