import type { ErrorMessage, Review, ReviewMessage } from "../../../shared/protocol.ts";

export type Failure = "busy" | "failed";

const BUSY = ["rate_limited", "server_full", "no_review"];

async function* lines(body: ReadableStream<BufferSource>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop()!;
    yield* parts.filter(Boolean);
  }
  if (rest) yield rest;
}

/** Asks the coach, and reports the share of the work that is done until the review comes. */
export async function requestReview(
  record: Blob,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Review | Failure> {
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch("api/review", {
      method: "POST",
      headers,
      body: record,
      signal,
    });
    for await (const line of lines(response.body!)) {
      const message: ReviewMessage | ErrorMessage = JSON.parse(line);
      if (message.type === "review") return message;
      if (message.type !== "progress") return BUSY.includes(message.code) ? "busy" : "failed";
      progress(message.done / Math.max(message.total, 1));
    }
  } catch {
    // A dropped connection or a proxy's error page ends as a stream that was cut short does.
  }
  return "failed";
}
