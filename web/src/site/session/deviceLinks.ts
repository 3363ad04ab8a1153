// A link for each player on this device, or one link to watch, and the table as they all have it.

import { batch, signal } from "@preact/signals";
import type { ErrorCode, ServerMessage, StateMessage } from "../../shared/protocol.ts";
import { tokensAt } from "../memory.ts";
import { Link } from "./link.ts";

/** One of this device's players, or its watcher. */
export interface Viewpoint {
  link: Link;
  state: StateMessage;
}

export class DeviceLinks {
  /** All of one version, so that a shared device never shows a turn that has passed. Empty until then. */
  readonly viewpoints = signal<Viewpoint[]>([]);
  /** When they arrived, on the clock of `performance.now`. */
  arrived = 0;

  private readonly links = signal<Link[]>([]);

  constructor(
    private readonly code: string,
    private readonly watchOnly: boolean,
    private readonly heard: (link: Link, message?: ServerMessage) => void,
  ) {
    addEventListener("storage", this.connect);
    this.connect();
  }

  close(): void {
    removeEventListener("storage", this.connect);
    for (const link of this.links.value) link.close();
  }

  get live(): boolean {
    return this.links.value.every((link) => link.live.value);
  }

  /** Whether a connection has been lost, as opposed to not yet made. */
  get failing(): boolean {
    return this.links.value.some((link) => link.failures.value > 0);
  }

  get refusal(): ErrorCode | undefined {
    return this.links.value.map((link) => link.refusal.value).find(Boolean);
  }

  /** Holds a link for each token on the device, which another tab may have changed. */
  connect = (): void =>
    batch(() => {
      const tokens = this.watchOnly ? [] : tokensAt(this.code);
      const before = this.links.value;
      this.links.value = (tokens.length ? tokens : [null]).map((token) =>
        before.find((link) => link.token === token) ??
          new Link(this.code, token, tokens.length > 1, this.receive)
      );
      for (const link of before) if (!this.links.value.includes(link)) link.close();
      this.publish();
    });

  private receive = (link: Link, message?: ServerMessage): void => {
    // A player who has lost their seat is no viewpoint.
    if (message?.type === "state" && (message.you !== null || !link.token)) this.publish();
    this.heard(link, message);
  };

  private publish(): void {
    const all = this.links.value.map((link) => ({ link, state: link.state.value! }));
    if (!all.every(({ state }) => state && state.version === all[0].state.version)) return;
    if (all[0].state !== this.viewpoints.value[0]?.state) this.arrived = performance.now();
    this.viewpoints.value = all;
  }
}
