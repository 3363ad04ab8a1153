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

/** Whether the value could be stored. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
