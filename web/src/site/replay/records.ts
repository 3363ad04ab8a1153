// Getting a record, from a table or a file, and having the server turn it into frames.

import type { ErrorMessage, Replay } from "../../shared/protocol.ts";

/** The server's own limit on a request. */
const MOST_BYTES = 2 * 1024 * 1024;

type Cause = "empty" | "unreadable" | "offline" | "no_board" | ErrorMessage["code"];

export class Unopened extends Error {
  constructor(readonly code: Cause, detail = "", readonly event: number | null = null) {
    super(detail);
  }
}

async function answerTo(url: string, request?: RequestInit): Promise<Blob> {
  let refusal: ErrorMessage;
  try {
    const response = await fetch(url, request);
    if (response.ok) return await response.blob();
    // A proxy may refuse a large body in its own words.
    if (response.status === 413) refusal = { type: "error", code: "too_large", message: "" };
    else refusal = await response.json();
  } catch {
    throw new Unopened("offline");
  }
  throw new Unopened(refusal.code, refusal.message, refusal.event);
}

export async function recordsAtTable(code: string): Promise<Blob[]> {
  return [await answerTo(`api/tables/${encodeURIComponent(code)}/record`)];
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/** JSON starts with an ASCII character, so its first two bytes tell, with a byte order mark or without. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** A file holds one record, or one a line. A single one goes to the server as the bytes that were saved. */
export async function recordsInFile(file: File): Promise<Blob[]> {
  if (file.size > MOST_BYTES) throw new Unopened("too_large");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Unopened("unreadable");
  const bytes = new Uint8Array(buffer);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const lines = text.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);
  if (!lines.length) throw new Unopened("empty");
  const isRecord = (line: string) => line.includes('"events"') && isJson(line);
  return lines.length > 1 && lines.some(isRecord)
    ? lines.map((line) => new Blob([line]))
    : [new Blob([bytes])];
}

/** Every position of the record, as `seat` saw it. */
export async function replayOf(record: Blob, seat: number | null): Promise<Replay> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: record };
  const answer = await answerTo(seat === null ? "api/replay" : `api/replay?seat=${seat}`, request);
  return JSON.parse(await answer.text());
}
