// Every request that a page makes of the server's HTTP routes.

import type { ErrorCode, ErrorMessage } from "./protocol.ts";

/** The server's "no", on a route or a socket; or `offline`, when there was no answer. */
export class Refusal extends Error {
  constructor(readonly code: ErrorCode | "offline", readonly answer: Partial<ErrorMessage> = {}) {
    super(answer.message ?? code);
  }
}

interface Asking {
  /** `POST` if there is a body. */
  method?: "POST" | "PUT";
  /** A blob goes as it is, and anything else as JSON. */
  body?: Blob | object;
  token?: string | null;
  signal?: AbortSignal;
  /** The site's, for a page that is not at it. */
  root?: string;
  /** For the tables on the device itself, where no code in the path says so. */
  onDevice?: boolean;
}

export type Carrier = (path: string, request: RequestInit, onDevice?: boolean) => Promise<Response>;

let carry: Carrier = (path, request) => fetch(path, request);

/** For a page that can answer some requests with no server. */
export function carryBy(carrier: Carrier): void {
  carry = carrier;
}

/** The server's answer, as soon as it begins. Throws a `Refusal`. */
export async function apiResponse(path: string, asking: Asking = {}): Promise<Response> {
  const { body, token, signal, root = "", method = body && "POST" } = asking;
  const headers = { "Content-Type": "application/json", ...token && { Authorization: `Bearer ${token}` } };
  let answer: Partial<ErrorMessage> = {};
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const request = { method, headers, body: sent, signal };
    const response = await carry(`${root}api/${path}`, request, asking.onDevice);
    if (response.ok) return response;
    if (response.status === 413) answer = { code: "too_large" };
    answer = { ...answer, ...await response.json() };
  } catch {
    // The connection failed, or a proxy answered with a page of its own.
  }
  throw new Refusal(answer.code ?? "offline", answer);
}

/** The body of the server's answer, as it came. Throws a `Refusal`. */
export async function apiBlob(path: string, asking?: Asking): Promise<Blob> {
  return (await apiResponse(path, asking)).blob().catch(() => Promise.reject(new Refusal("offline")));
}

/** The server's answer. Throws a `Refusal`. */
export async function api<T>(path: string, asking?: Asking): Promise<T> {
  const body = await apiBlob(path, asking);
  return new Response(body).json().catch(() => Promise.reject(new Refusal("offline")));
}
