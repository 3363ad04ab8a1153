import { signal } from "@preact/signals";
import type { ChatLine, ServerMessage } from "../../shared/protocol.ts";
import { fails } from "./link.ts";
import type { Session } from "./session.ts";

/** The table's chat. On a shared device, the first player speaks for it. */
export class Conversation {
  /** Null until the server has sent them. */
  readonly lines = signal<ChatLine[] | null>(null);
  /** Whether a line is on its way. */
  saying = false;

  constructor(private readonly session: Session) {}

  say(text: string): boolean {
    return this.saying = this.session.send({ type: "say", text }, this.session.viewpoints[0]);
  }

  heard(message?: ServerMessage): void {
    if (message?.type === "chat") this.lines.value = message.lines;
    if (message?.type === "chat" || fails(message, "say")) this.saying = false;
  }
}
