// A table as this device knows it. All that it tells comes from signals, so a component that reads it follows it.

import { computed, signal } from "@preact/signals";
import { t } from "../../shared/i18n.ts";
import type {
  ClientMessage,
  PlayerInfo,
  PresenceMessage,
  ServerMessage,
  StateMessage,
} from "../../shared/protocol.ts";
import { isOnDevice } from "../addresses.ts";
import { DeviceLinks, type Viewpoint } from "./deviceLinks.ts";
import type { Link } from "./link.ts";
import { shownNames } from "./names.ts";
import { Notes } from "./notes.ts";

/** What a session needs of the page around it. */
export interface Page {
  /** A television watches, even on a device that has a seat. */
  watchOnly: boolean;
  /** The token of the private link that opened it. */
  arrivedWith?: string | null;
  notify(text: string): void;
  goHome(): void;
}

export abstract class TableClient {
  readonly links: DeviceLinks;
  readonly notes: Notes;
  readonly presence = signal<PresenceMessage | null>(null);

  private readonly named = computed(() => {
    const { state } = this.viewpoints[0];
    const { players, line } = state.table;
    const everyone = [...players, ...line];
    const named = shownNames(everyone).map((name, at) => ({ ...everyone[at], name }));
    const table = {
      ...state.table,
      players: named.slice(0, players.length),
      line: named.slice(players.length),
    };
    return { ...state, table };
  });

  constructor(readonly code: string, readonly page: Page) {
    this.notes = new Notes(code);
    this.links = new DeviceLinks(code, page.watchOnly, (link, message) => {
      if (message?.type === "presence") this.presence.value = message;
      this.heard(link, message);
    });
  }

  /** Called with each message, and with none when a connection is lost. */
  protected abstract heard(link: Link, message?: ServerMessage): void;

  /** Whether the table is on this device, where nobody else can come to it. */
  get onDevice(): boolean {
    return isOnDevice(this.code);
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

  /** Everyone at the table, with a seat or not, in the order of joining. */
  get members(): PlayerInfo[] {
    return [...this.seated, ...this.state.table.line].sort((one, other) => one.id - other.id);
  }

  /** Those with a seat in the game on the table or, in the lobby, in the next. */
  get seated(): PlayerInfo[] {
    return this.state.table.players.filter((player) => !player.left);
  }

  /** The members on this device. */
  get peopleHere(): PlayerInfo[] {
    return this.members.filter((player) => this.viewpointOf(player.id));
  }

  member(id: number | null): PlayerInfo | undefined {
    return this.members.find((player) => player.id === id);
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
  send(message: ClientMessage, { link }: { link: Link } = this.host ?? this.viewpoints[0]): boolean {
    const sent = link.send(message);
    if (!sent) this.page.notify(t("error-offline"));
    return sent;
  }
}
