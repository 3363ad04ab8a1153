// A table as this device knows it. All that it tells comes from signals, so a component that reads it follows it.

import { computed, signal } from "@preact/signals";
import { Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type {
  ClientMessage,
  PlayerInfo,
  PresenceMessage,
  ServerMessage,
  StateMessage,
} from "../../shared/protocol.ts";
import { forgetSeat, remember, tokensAt } from "../memory.ts";
import { explain } from "../parts/explain.ts";
import { Conversation } from "./conversation.ts";
import { DeviceLinks, type Viewpoint } from "./deviceLinks.ts";
import { Hosting } from "./hosting.ts";
import type { Link } from "./link.ts";
import { shownNames } from "./names.ts";
import { type Earlier, newsOf } from "./news.ts";
import { Notes } from "./notes.ts";
import { Seats } from "./seats.ts";

/** What a session needs of the page around it. */
interface Page {
  /** A television watches, even on a device that has a seat. */
  watchOnly: boolean;
  /** The token of the private link that opened it. */
  arrivedWith?: string | null;
  notify(text: string): void;
  goHome(): void;
}

export class Session {
  readonly links: DeviceLinks;
  readonly hosting: Hosting = new Hosting(this);
  readonly chat: Conversation = new Conversation(this);
  readonly seats: Seats;
  readonly notes: Notes;
  readonly presence = signal<PresenceMessage | null>(null);

  /** The players that this device has asked to remove. */
  private leaving = new Set<number>();
  private listed = "";
  private earlier: Earlier;
  private readonly named = computed(() => {
    const { state } = this.viewpoints[0];
    const { players, line } = state.table;
    const names = shownNames([...players, ...line]);
    return {
      ...state,
      table: { ...state.table, players: players.map((player, at) => ({ ...player, name: names[at] })) },
    };
  });

  constructor(readonly code: string, private readonly page: Page) {
    this.seats = new Seats(this, page.arrivedWith);
    this.notes = new Notes(code);
    this.earlier = this.notes.all;
    this.links = new DeviceLinks(code, page.watchOnly, (link, message) => this.heard(link, message));
  }

  get viewpoints(): Viewpoint[] {
    return this.links.viewpoints.value;
  }

  /** With the bots' names in the reader's script. */
  get state(): StateMessage {
    return this.named.value;
  }

  /** The ids of the players that the game cannot go on without. */
  get awaited(): number[] {
    const { progress } = this.state;
    return (progress?.awaited ?? progress?.waiting ?? []).map((seat) => progress!.seating[seat]);
  }

  /** Everyone who has not left, in the order of joining. */
  get members(): PlayerInfo[] {
    return this.state.table.players.filter((player) => !player.left);
  }

  /** The members on this device. */
  get playersHere(): PlayerInfo[] {
    return this.members.filter((player) => this.viewpointOf(player.id));
  }

  /** The host, if on this device. */
  get host(): Viewpoint | undefined {
    return this.viewpointOf(this.state.table.host);
  }

  viewpointOf(player: number | null): Viewpoint | undefined {
    return this.viewpoints.find(({ state }) => player !== null && state.you === player);
  }

  isOnline(player: PlayerInfo): boolean {
    return Boolean(player.bot) || (this.presence.value?.online.includes(player.id) ?? true);
  }

  /** Whether the table may go on without them. At a slow one, being offline is not enough. */
  isMissed(player: PlayerInfo): boolean {
    const overdue = !this.state.table.house.slow ||
      Boolean(this.presence.value?.overdue?.includes(player.id));
    return overdue && !player.covered && !this.isOnline(player);
  }

  /** As the host, if the host is on this device. */
  send(message: ClientMessage, { link } = this.host ?? this.viewpoints[0]): boolean {
    const sent = link.send(message);
    if (!sent) this.page.notify(t("error-offline"));
    return sent;
  }

  remove(player: number): void {
    if (this.send({ type: "remove", player }, this.viewpointOf(player))) this.leaving.add(player);
  }

  /** Takes a seat off this device. The table is not told, since its player goes on elsewhere. */
  giveUp(player: number): void {
    forgetSeat(this.code, this.viewpointOf(player)!.link.token!);
    if (tokensAt(this.code).length) this.links.connect();
    else this.page.goHome();
  }

  private heard(link: Link, message?: ServerMessage): void {
    this.hosting.heard(message);
    this.chat.heard(message);
    if (message?.type === "presence") this.presence.value = message;
    if (message?.type === "state") {
      if (link.token && message.you === null) return this.unseated(link);
      this.seats.heard(link, message);
      if (this.viewpoints.length && !this.page.watchOnly) {
        this.listOnHomePage();
        this.tellNews();
      }
    }
    if (message?.type === "error") {
      if (message.code === "bad_token") return this.unseated(link);
      // The token is kept: the server may only have been started on another database.
      if (message.code === "no_table") remember(this.code, { gone: true });
      // A form shows why a name was refused, and a recap is not missed.
      const shown = link.live.value && message.request !== "rename" && message.request !== "recap";
      if (shown) this.page.notify(explain(new Refusal(message.code)));
    }
  }

  private unseated(link: Link): void {
    const player = this.viewpoints.find((viewpoint) => viewpoint.link === link)?.state.you ?? -1;
    forgetSeat(this.code, link.token!);
    if (!this.leaving.has(player)) this.page.notify(t("error-bad_token"));
    else if (!tokensAt(this.code).length) return this.page.goHome();
    this.links.connect();
  }

  private tellNews(): void {
    const { table } = this.state;
    const news = newsOf(this.earlier, table, this.viewpoints.flatMap(({ state }) => state.you ?? []));
    this.earlier = table;
    this.notes.add({ host: table.host, house: table.house });
    if (news.length) this.page.notify(news.join(" "));
  }

  private listOnHomePage(): void {
    const summary = { game: this.state.table.game, names: this.members.map(({ name }) => name) };
    if (this.state.you !== null && this.listed !== JSON.stringify(summary)) {
      this.listed = JSON.stringify(summary);
      remember(this.code, { ...summary, gone: false });
    }
  }
}
