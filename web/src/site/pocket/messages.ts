// What a page asks of its worker. Each request comes with a port of its own, on which `null` ends the talk.

export type Errand =
  /** Answered by `true`, or else by what went wrong. */
  | { kind: "start"; cache: string; parts: string[] }
  /** Answered by a status, and then texts. */
  | { kind: "call"; method: string; path: string; token: string; body: ArrayBuffer }
  /** Texts go both ways. */
  | { kind: "socket"; code: string };
