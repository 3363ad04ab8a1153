import { apiResponse, Refusal } from "../../../shared/api.ts";
import type { ErrorMessage, Review, ReviewMessage } from "../../../shared/protocol.ts";

export type Failure = "busy" | "failed";

const BUSY = ["rate_limited", "server_full"];

/** The answer has a message a line: how far the coach has come, and at last the review. */
export async function requestReview(
  record: Blob | object,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Review | Failure> {
  try {
    const reader = (await apiResponse("review", { body: record, signal })).body!.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (unread + decoder.decode(part.value, { stream: true })).split("\n");
      unread = lines.pop()!;
      for (const message of lines.map((line): ReviewMessage | ErrorMessage => JSON.parse(line))) {
        if (message.type === "review") return message;
        if (message.type === "error") throw new Refusal(message.code);
        onProgress?.(message.done / message.total);
      }
    }
  } catch (error) {
    if (error instanceof Refusal && BUSY.includes(error.code)) return "busy";
  }
  return "failed";
}
