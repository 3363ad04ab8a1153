import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS, REACTIONS } from "../../shared/declared.ts";
import { number, t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import type { ChatLine, Reaction } from "../../shared/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { Form } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";
import "./chat.css";

const EMOJI: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  oops: "🙈",
  heart: "❤️",
};
const BUBBLE_MS = 5000;

/** Whether the chat is open, and its button, which counts the lines that came while it was not. */
export function useChat(session: Session) {
  const [wanted, setOpen] = useState(false);
  const open = wanted && Boolean(session.state.table.house.chat);
  const read = useRef<number | null>(null);
  if (session.chat.lines.value && (open || read.current === null)) {
    read.current = session.chat.lines.value.at(-1)?.id ?? -1;
  }
  const unread = session.chat.lines.value?.filter(({ id, player }) =>
    id > read.current! && !session.viewpointOf(player)
  )
    .length;
  const label = unread ? t("chat-unread", { count: unread }) : t("chat");
  const button = (
    <Button
      does="chat"
      icon="chat"
      look="quiet"
      label={label}
      expanded={open}
      onClick={() => setOpen(!open)}
    >
      {unread ? <span class="badge">{number(unread)}</span> : null}
    </Button>
  );
  function close(): void {
    setOpen(false);
    document.querySelector<HTMLElement>("[data-do=chat]")?.focus();
  }
  return { open, close, button };
}

function Line({ line: { name, text, reaction }, mine = false }: { line: ChatLine; mine?: boolean }) {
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

function Composer({ session }: { session: Session }) {
  const silent = session.state.progress?.silent;
  const [speaker] = session.viewpoints;
  const field = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState<{ text: string; after: number } | null>(null);
  const newest = session.chat.lines.value?.at(-1)?.id ?? -1;
  // The text stays in its field until the table has it, so that a refusal loses nothing.
  useLayoutEffect(() => {
    if (
      !sent ||
      !session.chat.lines.value?.some(({ id, player }) => id > sent.after && player === speaker.state.you)
    ) {
      return;
    }
    if (field.current!.value.startsWith(sent.text)) {
      field.current!.value = field.current!.value.slice(sent.text.length);
    }
    setSent(null);
  }, [newest]);

  function say({ text }: Record<string, string>): void {
    if (silent || !text.trim() || (sent?.text === text && session.chat.saying)) return;
    if (session.chat.say(text)) setSent({ text, after: newest });
  }
  return (
    <>
      {silent && <p class="muted" role="status">{t("error-chat_silent")}</p>}
      <div class="reactions">
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            does={reaction}
            look="quiet"
            label={t(`reaction-${reaction}`)}
            disabled={silent}
            onClick={() => session.send({ type: "react", reaction }, speaker)}
          >
            <span class="emoji">{EMOJI[reaction]}</span>
          </Button>
        ))}
      </div>
      <Form class="inline-form" submit={say}>
        <input
          ref={field}
          name="text"
          dir="auto"
          aria-label={t("chat-field")}
          placeholder={t("chat-field")}
          maxLength={LIMITS.chat}
          autocomplete="off"
          enterkeyhint="send"
        />
        <button type="submit" class="button primary" aria-disabled={silent}>{t("send")}</button>
      </Form>
    </>
  );
}

export function Chat({ session, open, close }: { session: Session; open: boolean; close(): void }) {
  const log = useRef<HTMLDivElement>(null);
  const lines = session.chat.lines.value ?? [];
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [open, lines.at(-1)?.id]);
  useLayoutEffect(() => {
    if (open) log.current!.focus();
  }, [open]);
  return (
    <>
      {!open && <Bubbles lines={session.chat.lines.value} />}
      <aside
        class="chat paper"
        aria-label={t("chat")}
        hidden={!open}
        onKeyDown={(event) => {
          event.stopPropagation(); // The board's shortcuts are not for here.
          if (event.key === "Escape" && !isComposing(event)) close();
        }}
      >
        <div class="sheet-top cloth">
          <h2>{t("chat")}</h2>
          <Button does="close" icon="close" look="quiet" label={t("close")} onClick={close} />
        </div>
        <div ref={log} class="chat-log" role="log" aria-label={t("chat")} tabIndex={0}>
          {!lines.length && <p class="muted">{t("chat-empty")}</p>}
          {lines.map((line) => (
            <Line key={line.id} line={line} mine={Boolean(session.viewpointOf(line.player))} />
          ))}
        </div>
        {session.playersHere.length
          ? <Composer session={session} />
          : <p class="muted">{t("chat-for-players")}</p>}
      </aside>
    </>
  );
}
