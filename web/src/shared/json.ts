// JSON files that people choose.

/** Notepad and PowerShell may have saved one again as UTF-16. Its first character is ASCII, or a mark. */
export function jsonText(bytes: Uint8Array, options?: TextDecoderOptions): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0
    ? "utf-16be"
    : first === 0xff || second === 0
    ? "utf-16le"
    : "utf-8";
  return new TextDecoder(encoding, options).decode(bytes).trim();
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isListOf<T>(value: unknown, isItem: (item: T) => boolean): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}
