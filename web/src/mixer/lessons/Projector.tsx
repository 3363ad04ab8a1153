import { t } from "../../shared/i18n.ts";
import { Copyable } from "../practice/forms.tsx";
import { titleOf } from "./rounds.ts";
import { Opened } from "./Opened.tsx";
import { Scan, useLink } from "./Share.tsx";

export { messages } from "./messages.ts";

/** A lesson's QR code for a class to scan, with none of its colors or labels. */
export function Page({ detail }: { detail: string }) {
  const { link, site } = useLink(detail);
  return (
    <Opened detail={detail}>
      {(lesson) => (
        <section class="projector">
          <h2 dir="auto">{titleOf(lesson)}</h2>
          <p class="projector-call">{t("show-scan", { count: lesson.targets.length })}</p>
          <Scan link={link} site={site} />
          <div class="stack">
            <details>
              <summary>{t("link")}</summary>
              <div class="stack">
                <Copyable id="link" label={t("link")} action={t("copy-link")} text={link} />
              </div>
            </details>
            <a href="#lessons">{t("show-back")}</a>
          </div>
        </section>
      )}
    </Opened>
  );
}
