import type { TargetedInputEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ColorChip } from "../../board/Card.tsx";
import { colorName } from "../../board/palette.ts";
import { animate } from "../../board/motion.ts";
import { language, t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import type { VerdictMessage } from "../../shared/protocol.ts";
import { HintButton } from "./HintButton.tsx";
import { offers, type Table } from "./table.ts";

const TYPING_PAUSE_MS = 250;
/** Well past what the referee allows, so that it, and not a silent cut, tells of the limit. */
const FIELD_LENGTH = 120;
const SHAKE = [0, -6, 6, -3, 0].map((x) => ({ translate: `${x}px` }));

function Ruling({ answer, bots }: { answer: VerdictMessage; bots: boolean }) {
  const { legal, reason, part, color } = answer.verdict;
  if (legal) return <span>{t(bots && !answer.known ? "match-clue-unknown" : "match-clue-legal")}</span>;
  const args = { part: part ?? answer.text, color: color ? colorName(color) : t("match-some-color") };
  return (
    <>
      {color && (
        <span aria-hidden="true">
          <ColorChip color={color} />
        </span>
      )}
      <strong>{t(`match-refused-${reason}`, args)}</strong>
    </>
  );
}

function Suggestion({ table, use }: { table: Table; use(clue: string): void }) {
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

export function ClueForm({ table }: { table: Table }) {
  const [text, setText] = useState("");
  const [heard, setHeard] = useState<VerdictMessage | null>(null);
  const [spelling, setSpelling] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  // The referee answers later, by when the text and the table may both have changed.
  const now = useRef({ table, clue: "" });
  const clue = text.trim();
  now.current = { table, clue };

  async function check(): Promise<VerdictMessage | null> {
    const answer = await table.ask<VerdictMessage>({ type: "check_clue", text: clue }).catch(() => null);
    if (answer?.text === now.current.clue) setHeard(answer);
    return answer;
  }
  useEffect(() => {
    if (!clue || spelling) return;
    const timer = setTimeout(check, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [clue, spelling]);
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

  const answer = heard?.text === clue ? heard : null;
  async function submit(event: Event) {
    event.preventDefault();
    const ruling = answer ?? await check();
    if (!field.current || clue !== now.current.clue) return;
    if (ruling?.verdict.legal === false) {
      field.current.focus();
      animate(field.current, SHAKE);
    } else now.current.table.move({ ...offers(table, "clue")[0], text: clue });
  }
  function use(suggested: string) {
    setText(suggested);
    field.current?.focus();
  }

  const [redraw] = offers(table, "redraw");
  return (
    <form class="match-ask" onSubmit={submit}>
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
          aria-invalid={answer?.verdict.legal === false}
          onInput={typed}
          onCompositionEnd={() => setSpelling(false)}
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
        <button type="submit" class="button primary">{t("match-give-clue")}</button>
      </div>
      <p id="match-ruling" class="match-ruling" role="status" data-legal={answer?.verdict.legal}>
        {answer && <Ruling answer={answer} bots={table.seats.some(({ bot }) => bot)} />}
        {!answer && !clue && t(table.options.referee === "off" ? "match-clue-help-free" : "match-clue-help")}
      </p>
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
    </form>
  );
}
