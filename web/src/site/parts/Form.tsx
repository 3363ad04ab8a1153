import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import { explain } from "./explain.ts";

interface Props {
  class?: string;
  /** Gets the fields' text and the value of the button that was pressed. What it throws is shown. */
  submit(fields: Record<string, string>, form: HTMLFormElement): unknown;
  children: ComponentChildren;
}

/** Sent once however often it is pressed, and never by the Enter that confirms an input method's text. */
export function Form({ submit, children, class: look }: Props) {
  const [failure, setFailure] = useState<unknown>(null);
  const busy = useRef(false);
  // iOS 15 has no `submitter`. Enter clicks the first button too.
  const clicked = useRef<HTMLButtonElement | null>(null);

  async function send(form: HTMLFormElement, pressed: HTMLButtonElement | null): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setFailure(null);
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    try {
      await submit(pressed?.name ? { ...fields, [pressed.name]: pressed.value } : fields, form);
    } catch (error) {
      setFailure(error);
      form.querySelector("input")?.focus();
    }
    busy.current = false;
  }

  return (
    <form
      class={look}
      onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
      onClick={(event) => clicked.current = (event.target as Element).closest("button")}
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget, clicked.current);
      }}
    >
      {children}
      {failure !== null && <p class="problem" role="alert">{explain(failure)}</p>}
    </form>
  );
}

interface NameProps {
  label?: string;
  value?: string;
  /** Takes the focus when its dialog opens, if it is empty. */
  focused?: boolean;
}

export function NameField({ label = t("your-name"), value = "", focused }: NameProps) {
  return (
    <label class="field">
      {label}
      <input
        name="name"
        dir="auto"
        defaultValue={value}
        autofocus={focused && !value}
        autocomplete="nickname"
      />
    </label>
  );
}
