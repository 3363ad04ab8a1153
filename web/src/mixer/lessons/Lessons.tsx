import { t } from "../../shared/i18n.ts";
import { Builder } from "./Builder.tsx";
import { Begun, Ready } from "./Shelf.tsx";

export { messages } from "./messages.ts";

export function Page() {
  return (
    <div class="stack">
      <Begun />
      <div class="buttons">
        <button type="button" class="button" onClick={() => document.getElementById("title")?.focus()}>
          {t("builder")}
        </button>
        <a class="button" href="#results">{t("page-results")}</a>
      </div>
      <Ready />
      <Builder />
    </div>
  );
}
