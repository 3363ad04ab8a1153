// One player's socket, or a watcher's. It comes back by itself, and no move is lost or doubled when it does.

import { batch, signal } from "@preact/signals";
import { Refusal } from "../../shared/api.ts";
import type {
  ClientMessage,
  ErrorCode,
  MakeMove,
  Move,
  ServerMessage,
  StateMessage,
} from "../../shared/protocol.ts";
import { isOnDevice } from "../addresses.ts";

const PING_MS = 20_000;
const ANSWER_MS = 8000;
/** A move that has no answer by now is a sign of trouble. */
const DOUBT_MS = 1500;
const LONGEST_PAUSE_MS = 5000;
const WAKE_EVENTS = ["online", "pageshow", "visibilitychange"];
/** Refusals of a hello that trying again cannot cure. */
const FINAL: ErrorCode[] = ["bad_token", "seat_moved", "no_table", "bad_origin", "table_damaged"];

/**
 * Whether a request of this type can no longer be hoped for: the connection is lost, or it was refused.
 * An error that names no request, since the server could not read it, may be the answer to any.
 */
export function fails(message: ServerMessage | undefined, request: ClientMessage["type"]): boolean {
  return !message || (message.type === "error" && (message.request ?? request) === request);
}

/** As much of a `WebSocket` as a link uses. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((event: { data: string }) => void) | null;
  onclose: (() => void) | null;
  send(text: string): void;
  close(): void;
}

function toServer(code: string): Socket {
  const url = new URL(`api/tables/${encodeURIComponent(code)}/socket`, document.baseURI);
  return new WebSocket(url.href.replace(/^http/, "ws")) as Socket;
}

/** `pocket/client.ts` fills it in, before any table on the device is shown. */
export const sockets: { onDevice?(code: string, token: string | null): Socket } = {};

export class Link {
  readonly state = signal<StateMessage | null>(null);
  /** Whether `state` came over the socket that is open now. */
  readonly live = signal(false);
  /** How often the connection has failed, or gone silent, since it last worked. */
  readonly failures = signal(0);
  /** Why the last hello was refused. */
  readonly refusal = signal<ErrorCode | undefined>(undefined);
  /** A move that the server has neither taken nor refused. It is for the server to say if its round is over. */
  readonly pending = signal<Omit<MakeMove, "type"> & { id: number } | null>(null);

  private lastId = 0;
  private questions = new Map<number, { resolve(answer: ServerMessage): void; reject(why: Refusal): void }>();
  private socket?: Socket;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly code: string,
    readonly token: string | null,
    /** Whether the device is shared, and so must be able to show what everyone may see. */
    private readonly shared: boolean,
    /** Called with each message, and with none when the connection is lost. */
    private readonly heard: (link: Link, message?: ServerMessage) => void,
  ) {
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    if (!isOnDevice(code)) addEventListener("offline", this.lost);
    this.connect();
  }

  /** Whether it could be sent. */
  send(message: ClientMessage): boolean {
    if (this.live.value) this.socket!.send(JSON.stringify(message));
    return this.live.value;
  }

  /** The server's answer to this very message. Rejects with a `Refusal`. */
  ask<Reply extends ServerMessage>(message: ClientMessage): Promise<Reply> {
    const id = ++this.lastId;
    return new Promise<ServerMessage>((resolve, reject) => {
      if (this.send({ ...message, id })) this.questions.set(id, { resolve, reject });
      else reject(new Refusal("offline"));
    }) as Promise<Reply>;
  }

  /** `state` is the one that the move was chosen in, which a board may still show when a newer has come. */
  move(move: Move, words?: MakeMove["words"], state = this.state.value): void {
    if (this.pending.value || !state) return;
    this.pending.value = { id: ++this.lastId, seq: state.seq, version: state.version, move, words };
    this.sendPending();
  }

  close(): void {
    this.closed = true;
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    removeEventListener("offline", this.lost);
    this.hangUp();
  }

  private sendPending(): void {
    const pending = this.pending.value;
    if (pending && this.send({ type: "move", ...pending })) this.after(DOUBT_MS, this.doubt);
  }

  private doubt = (): void => {
    if (!isOnDevice(this.code)) this.failures.value ||= 1;
    this.ping();
  };

  private connect = (): void => {
    const socket = this.socket = (isOnDevice(this.code) ? sockets.onDevice! : toServer)(
      this.code,
      this.token,
    );
    const hello: ClientMessage = { type: "hello", token: this.token, social: true, public: this.shared };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    socket.onclose = this.lost;
    this.after(2 * ANSWER_MS, this.lost);
  };

  private receive(message: ServerMessage): void {
    this.after(PING_MS, this.ping);
    if (this.live.value) this.failures.value = 0;
    if (message.type === "state") this.update(message);
    else if (this.live.value) this.settle(message);
    else if (message.type === "error") {
      this.refusal.value = message.code;
      if (FINAL.includes(message.code)) this.close();
    }
    this.heard(this, message);
  }

  private update(state: StateMessage): void {
    const returned = !this.live.value;
    this.state.value = state;
    this.live.value = true;
    this.refusal.value = undefined;
    this.failures.value = 0;
    if (state.seq !== this.pending.value?.seq) this.pending.value = null;
    if (returned) this.sendPending();
  }

  /** Ends the wait of whatever the message answers. */
  private settle(message: ServerMessage): void {
    const id = "id" in message ? message.id : null;
    const answers = (asked: number) => id ? id === asked : message.type === "error" && !message.request;
    if (this.pending.value && answers(this.pending.value.id)) this.pending.value = null;
    for (const [asked, { resolve, reject }] of this.questions) {
      if (!answers(asked)) continue;
      this.questions.delete(asked);
      if (message.type === "error") reject(new Refusal(message.code, message));
      else resolve(message);
    }
  }

  /** A socket that died in the background still looks open, and only its silence tells. */
  private ping = (): void => {
    this.send({ type: "ping" });
    this.after(ANSWER_MS, this.lost);
  };

  private wake = (): void => {
    if (document.hidden) return;
    if (!this.socket) this.connect();
    else if (this.send({ type: "ping" })) this.after(ANSWER_MS / 2, this.lost);
  };

  private lost = (): void => {
    this.hangUp();
    // At random, so that a restarted server is not met by everyone at once.
    this.after(
      Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.failures.value++) * (1 + Math.random()) / 2,
      this.connect,
    );
    this.heard(this);
  };

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
    this.live.value = false;
    for (const { reject } of this.questions.values()) reject(new Refusal("offline"));
    this.questions.clear();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(action, ms);
  }
}
