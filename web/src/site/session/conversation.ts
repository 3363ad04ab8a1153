import { signal } from "@preact/signals";
import type { ChatLine, ServerMessage } from "../../shared/protocol.ts";
import type { TableClient } from "./client.ts";
import { fails } from "./link.ts";

/** The table's chat. On a shared device, the first player speaks for it. */
export class Conversation {
  /** Null until the server has sent them. */
  readonly lines = signal<ChatLine[] | null>(null);
  /** Whether a line is on its way. */
  saying = false;

  constructor(private readonly client: TableClient) {}

  say(text: string): boolean {
    return this.saying = this.client.send({ type: "say", text }, this.client.viewpoints[0]);
  }

  heard(message?: ServerMessage): void {
    if (message?.type === "chat") this.lines.value = message.lines;
    if (message?.type === "chat" || fails(message, "say")) this.saying = false;
  }
}
