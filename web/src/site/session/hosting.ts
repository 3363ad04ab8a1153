// What the host asks of the table, and what the page shows until the table has answered.

import { signal } from "@preact/signals";
import { STARTING } from "../../games/options.ts";
import { api } from "../../shared/api.ts";
import type { BotLevel, ChooseGame, House, ServerMessage } from "../../shared/protocol.ts";
import type { TableClient } from "./client.ts";
import { fails } from "./link.ts";

const quickStarts = new Map<string, [seats: number, level: BotLevel]>();

/** Has the table fill with bots and start as soon as its page is connected. */
export function startOnArrival(code: string, seats: number, level: BotLevel): void {
  quickStarts.set(code, [seats, level]);
}

export class Hosting {
  /** Whether a game has been asked for, and has not yet come. */
  readonly starting = signal(false);

  /** Settings on their way to the server, on which a quick second change must build. */
  private readonly wantedHouse = signal<House | null>(null);
  /** From the press of Start. The lobby stays until the options have been sent, since it sends them. */
  private asked = false;
  private choosing: Promise<unknown> = Promise.resolve();

  constructor(private readonly client: TableClient) {}

  get house(): House {
    return this.wantedHouse.value ?? this.client.state.table.house;
  }

  setHouse(changes: House): void {
    const house = { ...this.house, ...changes };
    if (this.client.send({ type: "house", house })) this.wantedHouse.value = house;
  }

  chooseGame(body: ChooseGame): Promise<unknown> {
    const { code, host } = this.client;
    const chosen = api(`tables/${code}/game`, { method: "PUT", body, token: host?.link.token });
    this.choosing = chosen.catch(() => {});
    return chosen;
  }

  /** Adds bots until there are `seats` players, and deals with the options that were chosen last. */
  async start(seats: number, level: BotLevel = "normal"): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    dispatchEvent(new Event(STARTING));
    // The options form may answer one change by sending the next.
    for (let awaited; awaited !== this.choosing; await new Promise((next) => setTimeout(next))) {
      await (awaited = this.choosing);
    }
    const { client } = this;
    for (let taken = client.state.table.next.length; taken < seats; taken++) {
      client.send({ type: "add_bot", level });
    }
    this.asked = this.starting.value = client.send({ type: "start" });
  }

  heard(message?: ServerMessage): void {
    if (fails(message, "house")) this.wantedHouse.value = null;
    if (fails(message, "start")) this.asked = this.starting.value = false;
    if (message?.type !== "state" || !this.client.viewpoints.length) return;
    const { house, in_progress } = this.client.state.table;
    const wanted = Object.entries(this.wantedHouse.value ?? {});
    if (wanted.every(([name, value]) => house[name as keyof House] === value)) this.wantedHouse.value = null;
    if (in_progress) this.asked = this.starting.value = false;
    const quick = quickStarts.get(this.client.code);
    if (quick && this.client.host && quickStarts.delete(this.client.code)) {
      this.starting.value = true;
      this.start(...quick);
    }
  }
}
