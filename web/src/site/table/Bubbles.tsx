// Chat as it shows while its panel is closed.

import { useEffect, useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import type { ChatLine, Reaction } from "../../shared/protocol.ts";
import { Button } from "../parts/Button.tsx";
import type { Conversation } from "../session/conversation.ts";
import "./bubbles.css";

export const EMOJI: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  oops: "🙈",
  heart: "❤️",
};
const BUBBLE_MS = 5000;

export function ChatButton({ chat }: { chat: Conversation }) {
  const { open, unread } = chat;
  const label = unread ? t("chat-unread", { count: unread }) : t("chat");
  return (
    <Button
      does="chat"
      icon="chat"
      look="quiet"
      label={label}
      expanded={open}
      onClick={() => chat.show(!open)}
    >
      {unread ? <span class="badge">{number(unread)}</span> : null}
    </Button>
  );
}

export function Line({ line: { name, text, reaction }, mine = false }: { line: ChatLine; mine?: boolean }) {
  return (
    <p class="line" data-mine={mine}>
      <bdi class="line-name">{name}</bdi> {reaction
        ? <span class="emoji" role="img" aria-label={t(`reaction-${reaction}`)}>{EMOJI[reaction]}</span>
        : <bdi>{text}</bdi>}
    </p>
  );
}

/** New lines, for a few seconds, over the table. */
export function Bubbles({ lines }: { lines: ChatLine[] | null }) {
  const newest = lines && (lines.at(-1)?.id ?? -1);
  const [gone, setGone] = useState(newest);
  useEffect(() => {
    if (gone === null) return setGone(newest);
    const timer = setTimeout(() => setGone(newest), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const fresh = lines?.filter(({ id }) => gone !== null && id > gone) ?? [];
  return (
    <div class="bubbles" role="log">{fresh.slice(-2).map((line) => <Line key={line.id} line={line} />)}</div>
  );
}
