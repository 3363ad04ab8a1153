// A table as this device knows it. All that it tells comes from signals, so a component that reads it follows it.

import { signal } from "@preact/signals";
import { api, Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type {
  ClientMessage,
  PlayerInfo,
  PresenceMessage,
  Seated,
  ServerMessage,
  StateMessage,
} from "../../shared/protocol.ts";
import { forgetSeat, keepSeat, remember, tokensAt } from "../memory.ts";
import { explain, Objection } from "../parts/explain.ts";
import { Conversation } from "./conversation.ts";
import { DeviceLinks, type Viewpoint } from "./deviceLinks.ts";
import { Hosting } from "./hosting.ts";
import type { Link } from "./link.ts";
import { lookAlike } from "./names.ts";

/** What a session needs of the page around it. */
interface Page {
  /** A television watches, even on a device that has a seat. */
  watchOnly: boolean;
  notify(text: string): void;
  goHome(): void;
}

export class Session {
  readonly links: DeviceLinks;
  readonly hosting: Hosting = new Hosting(this);
  readonly chat: Conversation = new Conversation(this);
  readonly presence = signal<PresenceMessage | null>(null);

  /** The players that this device has asked to remove. */
  private leaving = new Set<number>();
  private listed = "";

  constructor(readonly code: string, private readonly page: Page) {
    this.links = new DeviceLinks(code, page.watchOnly, (link, message) => this.heard(link, message));
  }

  get viewpoints(): Viewpoint[] {
    return this.links.viewpoints.value;
  }

  get state(): StateMessage {
    return this.viewpoints[0].state;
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

  /** As the host, if the host is on this device. */
  send(message: ClientMessage, { link } = this.host ?? this.viewpoints[0]): boolean {
    const sent = link.send(message);
    if (!sent) this.page.notify(t("error-offline"));
    return sent;
  }

  async join(name: string): Promise<void> {
    const members = this.viewpoints.length ? this.members : [];
    const namesake = members.find((player) => lookAlike(player.name, name));
    if (namesake) throw new Objection(t("name-taken", { name: namesake.name }));
    keepSeat(this.code, (await api<Seated>(`tables/${this.code}/players`, { body: { name } })).token);
    this.links.connect();
  }

  remove(player: number): void {
    if (this.send({ type: "remove", player }, this.viewpointOf(player))) this.leaving.add(player);
  }

  private heard(link: Link, message?: ServerMessage): void {
    this.hosting.heard(message);
    this.chat.heard(message);
    if (message?.type === "presence") this.presence.value = message;
    if (message?.type === "state") {
      if (link.token && message.you === null) this.unseated(link);
      else if (this.viewpoints.length) this.listOnHomePage();
    }
    if (message?.type === "error") {
      if (message.code === "bad_token") return this.unseated(link);
      // The token is kept: the server may only have been started on another database.
      if (message.code === "no_table") remember(this.code, { gone: true });
      if (link.live.value) this.page.notify(explain(new Refusal(message.code)));
    }
  }

  private unseated(link: Link): void {
    const player = this.viewpoints.find((viewpoint) => viewpoint.link === link)?.state.you ?? -1;
    forgetSeat(this.code, link.token!);
    if (!this.leaving.has(player)) this.page.notify(t("error-bad_token"));
    else if (!tokensAt(this.code).length) return this.page.goHome();
    this.links.connect();
  }

  private listOnHomePage(): void {
    const summary = { game: this.state.table.game, names: this.members.map(({ name }) => name) };
    if (this.playersHere.length && this.listed !== JSON.stringify(summary)) {
      this.listed = JSON.stringify(summary);
      remember(this.code, { ...summary, gone: false });
    }
  }
}
