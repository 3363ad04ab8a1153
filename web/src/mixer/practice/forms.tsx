import { useId, useState } from "preact/hooks";
import { copy } from "../../shared/clipboard.ts";
import { t } from "../../shared/i18n.ts";
import { type Choices, soundForm, Stored, useStored } from "../../mixing/stored.ts";

export function storedForm<Form extends object>(
  key: string,
  defaults: Form,
  choices: Choices<Form> = {},
): Stored<Form> {
  return new Stored(key, (stored) => soundForm(stored, defaults, choices));
}

export function useForm<Form extends object>(form: Stored<Form>): [Form, (change: Partial<Form>) => void] {
  return [useStored(form), (change) => form.update((old) => ({ ...old, ...change }))];
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  name(value: Value): string;
  onChange(value: Value): void;
}

export function Choice<Value>({ label, value, values, name, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex])}
      >
        {values.map((one) => <option key={one} value={String(one)}>{name(one)}</option>)}
      </select>
    </div>
  );
}

interface LineProps {
  id: string;
  label: string;
  longest: number;
  value: string;
  onChange(value: string): void;
}

export function Line({ id, label, longest, value, onChange }: LineProps) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        maxLength={longest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

/** A button that destroys something, behind one that only shows it. */
export function Erase({ label, confirm, onErase }: { label: string; confirm: string; onErase(): void }) {
  return (
    <details>
      <summary>{label}</summary>
      <button type="button" class="button" onClick={onErase}>{confirm}</button>
    </details>
  );
}

/** Text to copy. It is on show too, for when the browser will not copy it. */
export function Copyable({ id, label, action, text }: Record<"id" | "label" | "action" | "text", string>) {
  const [last, setLast] = useState({ text: "", copied: false });
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          readOnly
          dir="auto"
          rows={Math.min(text.split("\n").length + 1, 12)}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onClick={async () => setLast({ text, copied: await copy(text) })}
        >
          {action}
        </button>
        <span role="status">{last.text === text && t(last.copied ? "copied" : "copy-failed")}</span>
      </div>
    </>
  );
}
