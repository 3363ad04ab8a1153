// The seats on this device: taking one, waiting for one, and giving one up that has moved elsewhere.

import { api } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { PlayerInfo, Seated, StateMessage } from "../../shared/protocol.ts";
import { keepSeat, rememberName } from "../memory.ts";
import { Objection } from "../parts/explain.ts";
import type { Link } from "./link.ts";
import { lookAlike } from "./names.ts";
import type { Session } from "./session.ts";

export class Seats {
  /** A watcher's name so far. It outlasts its form, which goes when a game starts. */
  typed: string | null = null;
  /** Whose seat this device has just opened by its link, until the table has its stamp. */
  private arrival?: { player: number; stamp: number };

  /** `arriving` is the token of the private link that opened this page. */
  constructor(private readonly session: Session, private arriving?: string | null) {}

  /** This device's places in the line for a seat. */
  get inLine(): PlayerInfo[] {
    return this.session.state.table.line.filter(({ id }) => this.session.viewpointOf(id));
  }

  /** The players here whose private link has since been opened on another device. */
  get moved(): PlayerInfo[] {
    const { stamps } = this.session.notes.all;
    return this.session.playersHere.filter(({ id, stamp }) =>
      stamp && stamp !== stamps?.[id] && id !== this.arrival?.player
    );
  }

  /** Takes a seat, or else a place in line. */
  async join(name: string): Promise<void> {
    const { code, links } = this.session;
    this.requireFree(name);
    keepSeat(code, (await api<Seated>(`tables/${code}/players`, { body: { name, wait: true } })).token);
    this.typed = null;
    links.connect();
  }

  async rename(player: number, name: string): Promise<void> {
    const { viewpoints } = this.session;
    this.requireFree(name, player);
    await this.session.viewpointOf(player)!.link.ask({ type: "rename", name });
    if (viewpoints.length === 1) rememberName(name.trim());
  }

  /** The seat is wanted here too, so there is nothing more to offer. */
  keep(player: number, stamp: number): void {
    const { notes } = this.session;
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
    const { session } = this;
    const people = session.viewpoints.length ? [...session.members, ...session.state.table.line] : [];
    const namesake = people.find((other) => !other.bot && other.id !== own && lookAlike(other.name, name));
    if (namesake) throw new Objection(t("name-taken", { name: namesake.name }));
  }
}
