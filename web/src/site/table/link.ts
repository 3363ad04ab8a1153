// One player's socket, or a watcher's. It comes back by itself, and no move is lost or doubled when it does.

import type {
  ClientMessage,
  ErrorMessage,
  Move,
  ServerMessage,
  StateMessage,
} from "../../shared/protocol.ts";

const PING_MS = 20_000;
const ANSWER_MS = 8000;
const LONGEST_PAUSE_MS = 5000;
const WAKE_EVENTS = ["online", "pageshow", "visibilitychange"];
/** Refusals of a hello that trying again cannot cure. */
const FINAL = ["bad_token", "no_table", "bad_origin"];

export class Link {
  state: StateMessage | null = null;
  /** Whether `state` came over the socket that is open now. */
  live = false;
  /** How often the connection has failed since it last worked. */
  failures = 0;
  /** Why the last hello was refused. */
  refusal: ErrorMessage | null = null;
  /** A move that the server has neither taken nor refused. */
  pending: { seq: number; move: Move; deal?: number } | null = null;

  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly code: string,
    readonly token: string | null,
    /** Called with each message, and with none when the connection is lost. */
    private readonly heard: (link: Link, message?: ServerMessage) => void,
  ) {
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    this.connect();
  }

  /** Whether it could be sent. */
  send(message: ClientMessage): boolean {
    if (this.live) this.socket!.send(JSON.stringify(message));
    return this.live;
  }

  move(move: Move): void {
    if (this.pending || !this.state) return;
    this.pending = { seq: this.state.seq, move, deal: this.state.progress?.deal };
    this.sendPending();
  }

  close(): void {
    this.closed = true;
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    this.hangUp();
  }

  private sendPending(): void {
    if (this.pending && this.send({ type: "move", seq: this.pending.seq, move: this.pending.move })) {
      this.after(ANSWER_MS / 2, this.ping);
    }
  }

  private connect = (): void => {
    const url = new URL(`api/tables/${encodeURIComponent(this.code)}/socket`, document.baseURI);
    const socket = this.socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token, social: true }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = this.lost;
    this.after(2 * ANSWER_MS, this.lost);
  };

  private receive(message: ServerMessage): void {
    this.after(PING_MS, this.ping);
    if (message.type === "state") this.update(message);
    if (message.type === "error" && this.live) this.pending = null;
    if (message.type === "error" && !this.live) {
      this.refusal = message;
      if (FINAL.includes(message.code)) this.close();
    }
    this.heard(this, message);
  }

  private update(state: StateMessage): void {
    const returned = !this.live;
    [this.state, this.live, this.refusal, this.failures] = [state, true, null, 0];
    if (state.seq !== this.pending?.seq || state.progress?.deal !== this.pending.deal) this.pending = null;
    if (returned) this.sendPending();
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
      Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.failures++) * (1 + Math.random()) / 2,
      this.connect,
    );
    this.heard(this);
  };

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
    this.live = false;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(action, ms);
  }
}
