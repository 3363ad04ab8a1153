import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/i18n.ts";
import type { CardList, ListSettings } from "../shared/protocol.ts";
import { type Card, distinct } from "./cards.ts";
import { Preview } from "./Preview.tsx";
import { Choices, Problem, Settings } from "./Readings.tsx";
import { readList, type Refusal } from "./request.ts";
import { firstTicks, fits, tickedCards, type Ticks } from "./ticks.ts";

/** Long enough that steady typing stays under the server's rate for uploads. */
const TYPING_PAUSE_MS = 400;
const FILE_TYPES = ".txt,.csv,.tsv,.tab,.md,.xlsx,.xls,.ods,.numbers,text/*";

interface Props {
  onAdd(cards: Card[]): void;
  onClose(): void;
}

interface Question {
  text: string;
  file: File | null;
  settings: ListSettings;
}

interface Heard {
  question: Question;
  answer: CardList | Refusal;
  /** Once a person has changed them. */
  ticks?: Ticks;
}

/** What was typed and not added is there when the form is opened again. */
let typed = "";

export function ListForm({ onAdd, onClose }: Props) {
  const [question, ask] = useState<Question>({ text: typed, file: null, settings: {} });
  const [heard, setHeard] = useState<Heard | null>(null);
  const { text, file, settings } = question;
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const given = file !== null || text.trim() !== "";

  useLayoutEffect(() => field.current?.focus(), [file]);
  useEffect(() => {
    typed = text;
    if (!given) return setHeard(null);
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await readList(
        file ?? new Blob([text]),
        file ? settings : { ...settings, encoding: "utf-8" },
      );
      if (current) setHeard({ question, answer });
    }, file ? 0 : TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [question]);

  // The answer to a file is the next thing to read, and may lie below the fold.
  useLayoutEffect(() => {
    if (!file) return;
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.firstElementChild?.scrollIntoView({ block: "center" });
  }, [heard?.question.file]);

  function open(chosen: File | undefined): void {
    if (chosen) ask({ text, file: chosen, settings: {} });
    // Else the same file, mended and chosen again, would not count as a change.
    picker.current!.value = "";
  }
  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }
  /** For a button that its own answer removes. */
  function answerWith(more: ListSettings): void {
    outcome.current?.focus();
    // What was chosen for one sheet says nothing of another.
    ask({ ...question, settings: more.sheet ? more : { ...settings, ...more } });
  }

  const answer = given ? heard?.answer : undefined;
  const waiting = given && heard?.question !== question;
  const list = answer && "cards" in answer ? answer : null;
  const ticks = list && (heard?.ticks ?? firstTicks(list));
  const ticked = list && ticks ? tickedCards(list, ticks) : [];
  const cards = distinct(ticked);
  const [repeats, unfit] = [ticked.length - cards.length, !cards.every(fits)];
  const held = waiting || unfit || !cards.length;

  function add(): void {
    if (!file) typed = "";
    onAdd(cards);
  }
  return (
    <fieldset class="cards-sheet" onDragOver={drop} onDrop={drop}>
      <legend>{t("cards-import")}</legend>
      <p class="muted">{t("cards-import-help")}</p>
      {!file && (
        <textarea
          ref={field}
          rows={5}
          value={text}
          dir={text ? "auto" : undefined}
          aria-label={t("cards-list")}
          placeholder={t("cards-list-example")}
          onInput={({ currentTarget: { value } }) =>
            ask({ text: value, file, settings: value ? settings : {} })}
        />
      )}
      <div class="cards-actions">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t(file ? "cards-other-file" : "cards-choose-file")}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          accept={FILE_TYPES}
          onChange={(event) => open(event.currentTarget.files?.[0])}
        />
        {file && (
          <button type="button" class="button" onClick={() => ask({ text, file: null, settings: {} })}>
            {t("cards-paste-instead")}
          </button>
        )}
        {file && <bdi class="cards-file">{file.name}</bdi>}
      </div>
      <div class="cards-outcome" ref={outcome} tabIndex={-1} aria-busy={waiting}>
        {waiting && !answer && <p class="muted">{t("cards-reading")}</p>}
        {answer && "code" in answer && <Problem refusal={answer} choose={answerWith} />}
        {list && (
          <div class="cards-count">
            <strong>{t("cards-preview", { count: cards.length })}</strong>
            <button
              type="button"
              class="button primary"
              aria-disabled={held}
              onClick={() => held || add()}
            >
              {t("cards-add-list", { count: cards.length })}
            </button>
          </div>
        )}
        {unfit && <p class="cards-problem" role="alert">{t("cards-unfit")}</p>}
        {list && ticks && (
          <>
            <p class="muted">{t("cards-ticks")}</p>
            <Preview list={list} ticks={ticks} onTick={(ticks) => setHeard({ ...heard!, ticks })} />
          </>
        )}
        {repeats > 0 && <p class="muted">{t("cards-repeats", { count: repeats })}</p>}
        {!!list?.choices.length && (
          <>
            <p class="cards-note">{t("cards-other-readings")}</p>
            <Choices choices={list.choices} choose={answerWith} />
          </>
        )}
      </div>
      <p class="visually-hidden" role="status">{list && t("cards-preview", { count: cards.length })}</p>
      {answer && (
        <Settings
          settings={settings}
          list={list}
          isFile={!!file}
          change={(settings) => ask({ ...question, settings })}
        />
      )}
      <button type="button" class="button" onClick={onClose}>{t("cards-close")}</button>
    </fieldset>
  );
}
