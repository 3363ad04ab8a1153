import { t } from "../shared/i18n.ts";
import { CodeForm } from "./home/CodeForm.tsx";
import { Bar } from "./parts/Bar.tsx";
import { useTitle } from "./parts/title.ts";

export function NotFound() {
  useTitle(null);
  return (
    <>
      <Bar title={t("huetable")} />
      <main class="doorstep stack">
        <p class="problem" role="alert">{t("no-page")}</p>
        <CodeForm />
        <a class="button primary" href="./">{t("to-games")}</a>
      </main>
    </>
  );
}
