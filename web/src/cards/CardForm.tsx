import type { RefObject } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { number, t } from "../shared/i18n.ts";
import { isComposing } from "../shared/keyboard.ts";
import { type Card, keyOf, MAX_TOPIC_LENGTH, MAX_TOPICS } from "./cards.ts";

interface Props {
  /** The card to change. Without one, the form takes one new card after another. */
  card?: Card;
  onSave(card: Card): void;
  onClose(): void;
  /** Is given what saves the card as far as it is written, while the form is open. */
  finish: RefObject<(() => void) | null>;
}

function fieldsOf(card: Card = []): string[] {
  return Array.from({ length: MAX_TOPICS }, (_, index) => card[index] ?? "");
}

/** A new card that was left half written, as when the host changed the game, is there the next time. */
let unfinished: Card = [];

/** Not a `<form>`, since the lobby's own is around it. */
export function CardForm({ card, onSave, onClose, finish }: Props) {
  const [fields, setFields] = useState(fieldsOf(card ?? unfinished));
  if (!card) unfinished = fields;
  const [empty, setEmpty] = useState(false);
  const box = useRef<HTMLFieldSetElement>(null);
  const focus = (index: number) => box.current?.querySelectorAll("input")[index].focus();
  useLayoutEffect(() => focus(0), []);

  function save(): void {
    const topics = fields.map((text) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim().normalize());
    const written = topics.filter(Boolean);
    setEmpty(!written.length);
    setFields(fieldsOf());
    focus(0);
    if (written.length) onSave(written);
  }

  function saveAny(): void {
    const changed = keyOf(fields) !== keyOf(fieldsOf(card));
    if (changed && fields.some((text) => text.trim())) save();
    if (!card) unfinished = [];
  }
  useImperativeHandle(finish, () => saveAny);

  /** Closing adds a new card as far as it is written. */
  function close(): void {
    if (!card) saveAny();
    onClose();
  }

  function press(event: KeyboardEvent, index: number): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (isComposing(event)) return;
    if (card || index === MAX_TOPICS - 1 || !fields[index].trim()) save();
    else focus(index + 1);
  }

  return (
    <fieldset class="cards-sheet" ref={box}>
      <legend>{t(card ? "cards-change-title" : "cards-write")}</legend>
      <p class="muted">{t("cards-write-help")}</p>
      {fields.map((text, index) => (
        <label class="cards-field" key={index}>
          <span aria-hidden="true">{number(index + 1)}</span>
          <input
            value={text}
            dir={text ? "auto" : undefined}
            maxLength={MAX_TOPIC_LENGTH}
            autocomplete="off"
            enterkeyhint={card || index === MAX_TOPICS - 1 ? "done" : "next"}
            aria-label={t("cards-topic", { number: index + 1 })}
            placeholder={index ? "" : t("cards-topic-example")}
            onInput={({ currentTarget: { value } }) => setFields((old) => old.with(index, value))}
            onKeyDown={(event) => press(event, index)}
          />
        </label>
      ))}
      {empty && <p class="cards-problem" role="alert">{t("cards-needs-topic")}</p>}
      <div class="cards-actions">
        <button type="button" class="button primary" onClick={save}>
          {t(card ? "cards-save" : "cards-add")}
        </button>
        <button type="button" class="button" onClick={close}>
          {t(card ? "cards-cancel" : "cards-close")}
        </button>
      </div>
    </fieldset>
  );
}
