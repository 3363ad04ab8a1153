// For the tests beside it: sockets whose other end is the test, and a clock that only the test moves.

import "../../shared/testing.ts";
import { mock } from "node:test";
import { GAMES } from "../../shared/declared.ts";
import type {
  ClaimInfo,
  ClientMessage,
  ErrorCode,
  ErrorMessage,
  Notice,
  Progress,
  ServerMessage,
  StateMessage,
  TableInfo,
} from "../../shared/protocol.ts";

export const sockets: FakeSocket[] = [];

export class FakeSocket {
  sent: ClientMessage[] = [];
  closed = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;

  constructor(readonly url: string) {
    sockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  get types(): string[] {
    return this.sent.map(({ type }) => type);
  }

  /** Opens, and answers the hello. */
  greet(answer: ServerMessage = state()): this {
    this.onopen!();
    this.say(answer);
    return this;
  }

  say(message: ServerMessage): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  /** Refuses the last message of this type. */
  refuse(request: ClientMessage["type"], code: ErrorCode): void {
    this.say(error(code, { request, id: this.sent.findLast(({ type }) => type === request)!.id }));
  }
}

export function error(code: ErrorCode, more: Partial<ErrorMessage> = {}): ErrorMessage {
  return { type: "error", code, message: "", ...more };
}

/** Ann's state at a table with Bob. */
export function state(changes: Partial<StateMessage> = {}, table: Partial<TableInfo> = {}): StateMessage {
  const players = [{ id: 0, name: "Ann" }, { id: 1, name: "Bob" }];
  return {
    ...{ type: "state", version: 1, seat: 0, seq: 0, legal: [], view: null, over: false, you: 0 },
    progress: { deal: 1, seating: [0, 1] } as Progress,
    table: {
      code: "CODE",
      game: Object.keys(GAMES)[0],
      line: [],
      next: [0, 1],
      claims: [] as ClaimInfo[],
      notices: [] as Notice[],
      host: 0,
      house: { chat: true, hints: true },
      players,
      ...table,
    } as TableInfo,
    ...changes,
  };
}

export function wait(ms: number): void {
  for (let passed = 0; passed < ms; passed += 10) mock.timers.tick(10);
}

/** A test with no sockets and nothing stored yet. What it hands to `closing` is closed after it. */
export function test(name: string, run: (closing: <T extends { close(): void }>(thing: T) => T) => unknown) {
  Deno.test(name, async () => {
    const open: { close(): void }[] = [];
    Object.assign(globalThis, { WebSocket: FakeSocket });
    sockets.length = 0;
    localStorage.clear();
    mock.timers.enable({ apis: ["setTimeout"] });
    try {
      await run((thing) => (open.push(thing), thing));
    } finally {
      for (const thing of open) thing.close();
      mock.timers.reset();
    }
  });
}
