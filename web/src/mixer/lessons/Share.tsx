import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { QrCode } from "../../shared/QrCode.tsx";
import { Copyable } from "../practice/forms.tsx";
import { encodeLesson, type Lesson, lessonCode } from "./link.ts";
import { RaceLink, RaceNote } from "./RaceLink.tsx";

const QR_BYTES = 2953;

export const addressOf = (detail: string) => new URL(`#lesson=${detail}`, location.href).href;

/** What follows `#lesson=`, once it has been compressed. */
export function useDetail(lesson: Lesson): string | undefined {
  const [detail, setDetail] = useState<string>();
  useEffect(() => {
    let current = true;
    encodeLesson(lesson).then((encoded) => current && setDetail(encoded));
    return () => void (current = false);
  }, [lessonCode(lesson)]);
  return detail;
}

/** The link's QR code, and a warning if no other device could open it. */
export function Scan({ link }: { link: string }) {
  return (
    <>
      {link.length <= QR_BYTES
        ? <QrCode text={link} label={t("link-qr")} />
        : <p class="muted">{t("link-no-qr")}</p>}
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && (
        <p class="problem">
          {t("link-local")} <code class="command" dir="ltr">huetable serve --lan</code>
        </p>
      )}
    </>
  );
}

export function Share({ lesson }: { lesson: Lesson }) {
  const detail = useDetail(lesson);
  if (!detail) return null;
  const link = addressOf(detail);
  return (
    <>
      <Copyable id="link" label={t("link")} action={t("copy-link")} text={link} />
      <div class="buttons">
        <a class="button" href={`#show=${detail}`}>{t("page-show")}</a>
        <a class="button" href={link}>{t("try-lesson")}</a>
        <RaceLink lesson={lesson} />
      </div>
      <RaceNote />
      <Scan link={link} />
      <p class="note">{t("lesson-code", { code: lessonCode(lesson) })}</p>
    </>
  );
}
