import { signal } from "@preact/signals";
import type { ChatLine, ServerMessage } from "../../shared/protocol.ts";
import type { TableClient } from "./client.ts";
import { fails } from "./link.ts";

/** The table's chat. On a shared device, the first player speaks for it. */
export class Conversation {
  /** Null until the server has sent them. */
  readonly lines = signal<ChatLine[] | null>(null);
  /** Null until its panel has first been asked for. */
  readonly wanted = signal<boolean | null>(null);
  /** Whether a line is on its way. */
  saying = false;

  constructor(private readonly client: TableClient) {}

  get open(): boolean {
    return Boolean(this.wanted.value && this.client.state.table.house.chat);
  }

  /** How many lines others have added since the panel was last open, on this visit or an earlier one. */
  get unread(): number {
    const { read = Infinity } = this.client.notes.all;
    return this.lines.value?.filter(({ id, player }) => id > read && !this.client.viewpointOf(player))
      .length ?? 0;
  }

  show(wanted: boolean): void {
    this.wanted.value = wanted;
    this.noteWhatIsRead();
  }

  say(text: string): boolean {
    return this.saying = this.client.send({ type: "say", text }, this.client.viewpoints[0]);
  }

  heard(message?: ServerMessage): void {
    if (message?.type === "chat") {
      this.lines.value = message.lines;
      this.noteWhatIsRead();
    }
    if (message?.type === "chat" || fails(message, "say")) this.saying = false;
  }

  /** What was said before a first visit was not said to this device. */
  private noteWhatIsRead(): void {
    const { notes } = this.client;
    if (this.lines.value && (this.wanted.value || notes.all.read === undefined)) {
      notes.add({ read: this.lines.value.at(-1)?.id ?? -1 });
    }
  }
}
