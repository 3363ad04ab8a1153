// The seats on this device: taking one, and giving one up that has moved elsewhere.

import { api } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import { rememberName } from "../../shared/name.ts";
import type { PlayerInfo, Seated, StateMessage } from "../../shared/protocol.ts";
import { forgetSeat, keepSeat, retireSeat, tokensAt } from "../memory.ts";
import { Objection } from "../parts/explain.ts";
import type { TableClient } from "./client.ts";
import type { Link } from "./link.ts";
import { lookAlike } from "./names.ts";

export class Seats {
  /** A watcher's name so far. It outlasts its form, which goes when a game starts. */
  typed: string | null = null;
  /** Whose seat this device has just opened by its link, until the table has its stamp. */
  private arrival?: { player: number; stamp: number };

  /** The token of the private link that opened this page, until the table has been told. */
  private arriving?: string | null;
  /** The players that this device has asked to remove. */
  private leaving = new Set<number>();

  constructor(private readonly client: TableClient) {
    this.arriving = client.page.arrivedWith;
  }

  /** The players here whose private link has since been opened on another device. */
  get moved(): PlayerInfo[] {
    const { stamps } = this.client.notes.all;
    return this.client.peopleHere.filter(({ id, stamp }) =>
      stamp && stamp !== stamps?.[id] && id !== this.arrival?.player
    );
  }

  /** Takes a seat, or else sits out. */
  async join(name: string): Promise<void> {
    const { code, links } = this.client;
    this.requireFree(name);
    keepSeat(code, (await api<Seated>(`tables/${code}/players`, { body: { name, wait: true } })).token);
    this.typed = null;
    links.connect();
  }

  async rename(player: number, name: string): Promise<void> {
    const { viewpoints } = this.client;
    this.requireFree(name, player);
    await this.client.viewpointOf(player)!.link.ask({ type: "rename", name });
    if (viewpoints.length === 1) rememberName(name.trim());
  }

  /** From the next game on. The host may say it of anyone. */
  sitOut(player: number, out: boolean): boolean {
    return this.client.send({ type: "sit_out", player, out }, this.client.viewpointOf(player));
  }

  remove(player: number): void {
    if (this.client.send({ type: "remove", player }, this.client.viewpointOf(player))) {
      this.leaving.add(player);
    }
  }

  /** Takes a seat off this device. The table is not told, since its player goes on elsewhere. */
  giveUp(player: number): void {
    forgetSeat(this.client.code, this.client.viewpointOf(player)!.link.token!);
    if (tokensAt(this.client.code).length) this.client.links.connect();
    else this.client.page.goHome();
  }

  /** The table no longer knows this link's token, for a reason that `why` gives in words. */
  lost(link: Link, why: string): void {
    const player = this.client.viewpoints.find((viewpoint) => viewpoint.link === link)?.state.you ?? -1;
    retireSeat(this.client.code, link.token!);
    if (!this.leaving.has(player)) this.client.page.notify(why);
    else if (!tokensAt(this.client.code).length) return this.client.page.goHome();
    this.client.links.connect();
  }

  /** The seat is wanted here too, so there is nothing more to offer. */
  keep(player: number, stamp: number): void {
    const { notes } = this.client;
    notes.add({ stamps: { ...notes.all.stamps, [player]: stamp } });
  }

  heard(link: Link, { you, table }: StateMessage): void {
    const { arrival } = this;
    if (arrival && [...table.players, ...table.line].some(({ stamp }) => stamp === arrival.stamp)) {
      this.arrival = undefined;
    }
    if (you === null || link.token !== this.arriving) return;
    const stamp = 1 + Math.floor(Math.random() * 2 ** 30);
    this.arriving = null;
    this.arrival = { player: you, stamp };
    this.keep(you, stamp);
    link.send({ type: "arrive", stamp });
  }

  /** A bot gives its name up to a person. */
  private requireFree(name: string, own?: number): void {
    const { client } = this;
    const people = client.viewpoints.length ? client.members : [];
    const namesake = people.find((other) => !other.bot && other.id !== own && lookAlike(other.name, name));
    if (!namesake) return;
    const mayBeThem = !client.peopleHere.length && !client.isOnline(namesake);
    throw new Objection(t(mayBeThem ? "name-taken-offline" : "name-taken", { name: namesake.name }));
  }
}
