import type { TargetedInputEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ColorChip } from "../../board/Card.tsx";
import { animate } from "../../board/motion.ts";
import { type Language, language, listed, t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import type { VerdictMessage } from "../../shared/protocol.ts";
import { judges, objection } from "./Appeal.tsx";
import { HintButton } from "./HintButton.tsx";
import { offers, type WordTable } from "./table.ts";
import { Translations } from "./Translations.tsx";
import { type Draft, keepDraft, keptDraft, languageName, unread } from "./wording.ts";

const TYPING_PAUSE_MS = 250;
/** Well past what the referee allows, so that it, and not a silent cut, tells of the limit. */
const FIELD_LENGTH = 120;
const SHAKE = [0, -6, 6, -3, 0].map((x) => ({ translate: `${x}px` }));

function unreadBy(languages: Language[]): string {
  return t("match-clue-untranslated", { languages: listed(languages.map(languageName)) });
}

function Ruling({ table, answer, draft }: { table: WordTable; answer: VerdictMessage; draft: Draft }) {
  const { verdict, refused_in } = answer;
  if (verdict.legal) {
    const missing = unread(table.live?.readers ?? [], answer);
    const guess = table.seats.some(({ bot }) => bot) && !answer.known;
    const notes = [guess && t("match-clue-unknown"), missing.length > 0 && unreadBy(missing)];
    return <span>{notes.filter(Boolean).join(" ") || t("match-clue-legal")}</span>;
  }
  return (
    <>
      {verdict.color && (
        <span aria-hidden="true">
          <ColorChip color={verdict.color} />
        </span>
      )}
      <strong>{objection(verdict, (refused_in && draft.words[refused_in]) ?? answer.text)}</strong>
    </>
  );
}

/** For a clue that the table may allow, until it has been asked. */
function AppealButton({ table, draft }: { table: WordTable; draft: Draft }) {
  const move = { ...offers(table, "clue")[0], text: draft.text };
  const { progress: { appeal }, seq, version } = table.live!;
  const alone = judges(table, move.seat).length === 0;
  if (!alone && appeal?.move.type === "clue" && appeal.move.text === draft.text) return null;
  // The session tells of any refusal.
  const ask = () => table.ask({ type: "appeal", seq, version, move, words: draft.words }).catch(() => {});
  return (
    <button type="button" name="appeal" class="button primary" onClick={ask}>
      {t(alone ? "match-give-anyway" : "match-put-to-table")}
    </button>
  );
}

function Suggestion({ table, use }: { table: WordTable; use(clue: string): void }) {
  const { move, words } = table.hint ?? {};
  if (move?.type === "redraw") return <>{t("match-hint-redraw")}</>;
  if (move?.type !== "clue") return null;
  const clue = words?.[language()] ?? move.text;
  return (
    <button type="button" name="suggestion" class="button" onClick={() => use(clue)}>
      {t("match-hint-clue", { clue })}
    </button>
  );
}

export function ClueForm({ table }: { table: WordTable }) {
  const moment = `${table.gameId} ${table.seat} ${table.view.rows.length}`;
  const [written, setWritten] = useState(() => keptDraft(moment));
  const [text, setText] = useState(written.text);
  /** The draft that was held back once, since someone could not read it. */
  const [stopped, setStopped] = useState<{ asked: string; missing: Language[] } | null>(null);
  const [heard, setHeard] = useState<{ asked: string; answer: VerdictMessage } | null>(null);
  const [spelling, setSpelling] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const clue = text.trim();
  // Translations belong to the word for which they were written.
  const draft = written.text === clue ? written : { text: clue, words: {} };
  const asked = JSON.stringify(draft);
  // The referee answers later, by when the text and the table may both have changed.
  const now = useRef({ table, asked });
  now.current = { table, asked };

  async function check(): Promise<VerdictMessage | null> {
    const answer = await table.ask<VerdictMessage>({ type: "check_clue", ...draft }).catch(() => null);
    if (answer && asked === now.current.asked) setHeard({ asked, answer });
    return answer;
  }
  useEffect(() => {
    if (!clue || spelling) return;
    const timer = setTimeout(check, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [asked, spelling]);
  useLayoutEffect(() => keepDraft(moment, draft), [asked]);
  // Not on a touch screen, where the keyboard would cover the prompt card and the hand.
  useLayoutEffect(() => {
    const idle = (document.activeElement as HTMLElement).tabIndex < 0;
    if (idle && matchMedia("(pointer: fine)").matches) field.current!.focus({ preventScroll: true });
  }, []);

  /** The letters that spell a Chinese word are not yet a clue. Android composes English words too: those are. */
  function typed(event: TargetedInputEvent<HTMLInputElement>) {
    setText(event.currentTarget.value);
    setSpelling(event.isComposing && language().startsWith("zh"));
  }

  const answer = heard?.asked === asked ? heard.answer : null;
  const warning = stopped?.asked === asked ? stopped.missing : null;
  async function submit(event: Event) {
    event.preventDefault();
    const ruling = answer ?? await check();
    if (!field.current || asked !== now.current.asked) return;
    const missing = unread(now.current.table.live?.readers ?? [], ruling);
    if (ruling?.verdict.legal === false) {
      const faulty = field.current.form!.querySelector<HTMLElement>(`[name=words-${ruling.refused_in}]`);
      faulty?.closest("details")?.setAttribute("open", "");
      (faulty ?? field.current).focus();
      animate(faulty ?? field.current, SHAKE);
    } else if (missing.length && !warning) setStopped({ asked, missing });
    else now.current.table.move({ ...offers(table, "clue")[0], text: clue }, draft.words);
  }
  function use(suggested: string) {
    setText(suggested);
    field.current?.focus();
  }

  // The translations stay while one of them is being changed, and only a hopeless clue has none.
  const last = heard?.answer.text === clue ? heard.answer : null;
  const worded = last && (last.verdict.legal || last.table_may_allow || last.refused_in) ? last : null;
  const [redraw] = offers(table, "redraw");
  return (
    <form
      class="match-ask"
      onSubmit={submit}
      onKeyDown={(event) =>
        event.key === "Enter" && (event.repeat || isComposing(event)) && event.preventDefault()}
    >
      <div class="match-field">
        <input
          ref={field}
          name="clue"
          value={text}
          dir={text ? "auto" : undefined}
          maxLength={FIELD_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          placeholder={t("match-clue-label")}
          aria-label={t("match-clue-label")}
          aria-describedby="match-topic match-ruling"
          aria-invalid={answer?.verdict.legal === false && !answer.refused_in}
          onInput={typed}
          onCompositionEnd={() => setSpelling(false)}
        />
        <button type="submit" class="button primary">
          {t(warning ? "match-give-anyway" : "match-give-clue")}
        </button>
      </div>
      <p id="match-ruling" class="match-ruling" role="status" data-legal={answer?.verdict.legal}>
        {warning
          ? <strong>{unreadBy(warning)} {t("match-clue-stopped")}</strong>
          : answer && <Ruling table={table} answer={answer} draft={draft} />}
        {!answer && !clue && t(table.options.referee === "off" ? "match-clue-help-free" : "match-clue-help")}
      </p>
      {answer?.table_may_allow && <AppealButton table={table} draft={draft} />}
      <div class="match-actions">
        {redraw && (
          <button
            type="button"
            name="redraw"
            class="button"
            onClick={() => {
              field.current?.focus();
              table.move(redraw);
            }}
          >
            {t("match-redraw")}
          </button>
        )}
        <HintButton table={table} />
        <span role="status">
          <Suggestion table={table} use={use} />
        </span>
      </div>
      {worded && (
        <Translations
          table={table}
          answer={worded}
          written={draft.words}
          write={(words) => setWritten({ text: clue, words })}
        />
      )}
    </form>
  );
}
