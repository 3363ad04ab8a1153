import { t } from "../shared/i18n.ts";
import type { ErrorCode } from "../shared/protocol.ts";

export class Refusal extends Error {
  constructor(readonly code: ErrorCode | "offline") {
    super(code);
  }
}

/** A refusal by the page itself, with its reason in the reader's language. */
export class Objection extends Error {}

/** Why something failed, in the reader's language. */
export function explain(failure: unknown): string {
  if (failure instanceof Objection) return failure.message;
  return t(`error-${failure instanceof Refusal ? failure.code : "offline"}`);
}

interface Asking {
  method?: "POST" | "PUT";
  body?: object;
  token?: string | null;
}

/** The server's answer. Throws a `Refusal`. */
export async function api<T>(
  path: string,
  { body, token, method = body && "POST" }: Asking = {},
): Promise<T> {
  const headers = { "Content-Type": "application/json", ...token && { Authorization: `Bearer ${token}` } };
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(
    () => {},
  );
  // A proxy's own error page is not JSON.
  const answer = await response?.json().catch(() => {});
  if (response?.ok && answer) return answer;
  throw new Refusal(answer?.code ?? "offline");
}
