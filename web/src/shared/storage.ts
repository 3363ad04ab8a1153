// What is kept on the device. Blocked, full or corrupt storage never stops play.

const PREFIX = "huetable.";

/** The stored value, unchecked, or undefined. */
export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)!);
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Whether the value could be stored. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A stored object of version 1 that the save file merges with another device's, where a setting would be left alone. */
export interface SavedPart<Value extends object = object> {
  key: string;
  /** Its words are the messages `part-NAME` and `held-NAME`, in `save/locales`. */
  name: string;
  /** All that is sound of this device's. */
  read(): Value;
  /** Asked of any object that a file has under the key. */
  isWhole(value: Value): boolean;
  /** Whether a file is this part alone, as its own page exports it. */
  isOwnFile?(file: object): boolean;
  /** Loses nothing of this device's, and changes nothing if done again. */
  merged(theirs: Value): Value;
  /** How many things this device's has. */
  count(): number;
}
