import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS, REACTIONS } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import { Button } from "../parts/Button.tsx";
import { Form } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";
import { EMOJI, Line } from "./Bubbles.tsx";
import "./chat.css";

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

export function Chat({ session }: { session: Session }) {
  const { open } = session.chat;
  const log = useRef<HTMLDivElement>(null);
  const lines = session.chat.lines.value ?? [];
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [open, lines.at(-1)?.id]);
  useLayoutEffect(() => {
    if (open) log.current!.focus();
  }, [open]);
  function close(): void {
    session.chat.show(false);
    document.querySelector<HTMLElement>("[data-do=chat]")?.focus();
  }
  return (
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
      {session.peopleHere.length
        ? <Composer session={session} />
        : <p class="muted">{t("chat-for-players")}</p>}
    </aside>
  );
}
