import { t } from "../../shared/i18n.ts";
import { Objection } from "../parts/explain.ts";
import { Form } from "../parts/Form.tsx";
import { go, pathIn } from "../routes.ts";
import "./code.css";

export function CodeForm() {
  function join({ code }: Record<string, string>): void {
    const path = pathIn(code);
    if (!path) throw new Objection(t("no-code"));
    go(path);
  }
  return (
    <Form class="inline-form code-form" submit={join}>
      <label class="field">
        {t("have-code")}
        <input name="code" dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck={false} />
      </label>
      <button type="submit" class="button">{t("join")}</button>
    </Form>
  );
}
