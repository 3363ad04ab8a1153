import { apiBlob, Refusal } from "../../../shared/api.ts";
import type { ErrorMessage, Review } from "../../../shared/protocol.ts";

export type Failure = "busy" | "failed";

const BUSY = ["rate_limited", "server_full"];

/** The answer has a message a line, and the last is the review. */
export async function requestReview(record: Blob, signal: AbortSignal): Promise<Review | Failure> {
  try {
    const lines = await (await apiBlob("review", { body: record, signal })).text();
    const last: Review | ErrorMessage = JSON.parse(lines.trimEnd().split("\n").at(-1)!);
    if (last.type === "review") return last;
    throw new Refusal(last.code);
  } catch (error) {
    return error instanceof Refusal && BUSY.includes(error.code) ? "busy" : "failed";
  }
}
