import { t } from "../../shared/i18n.ts";
import { sealed } from "../../shared/links.ts";
import { isLocal, type SiteAddress, useSiteAddress } from "../../shared/phones/address.ts";
import { Phones } from "../../shared/phones/Phones.tsx";
import { QrCode } from "../../shared/QrCode.tsx";
import { Copyable } from "../practice/forms.tsx";
import { hasServer } from "../site.ts";
import { encodeLesson, type Lesson, lessonCode } from "./link.ts";
import { TableLinks, TableNote } from "./TableLinks.tsx";

const QR_BYTES = 2953;

/** A lesson's link for other devices. Only a page on the server's own computer has to ask for the address. */
export function useLink(detail: string): { link: string; site: SiteAddress } {
  const above = new URL("../", location.href).href;
  const site = useSiteAddress(above, hasServer() && isLocal(above));
  const page = site.root === above ? location.href : `${site.root}mixer/`;
  return { link: sealed(new URL(`#lesson=${detail}`, page).href), site };
}

/** The link's QR code, and a warning if no other device could open it. */
export function Scan({ link, site }: ReturnType<typeof useLink>) {
  return (
    <>
      {link.length <= QR_BYTES
        ? <QrCode text={link} label={t("link-qr")} />
        : <p class="muted">{t("link-no-qr")}</p>}
      {hasServer() ? <Phones site={site} /> : isLocal(link) && <p class="problem">{t("link-local")}</p>}
    </>
  );
}

export function Share({ lesson }: { lesson: Lesson }) {
  const detail = encodeLesson(lesson);
  const { link, site } = useLink(detail);
  return (
    <>
      <Copyable id="link" label={t("link")} action={t("copy-link")} text={link} />
      <div class="buttons">
        <a class="button" href={`#show=${detail}`}>{t("page-show")}</a>
        <a class="button" href={`#lesson=${detail}`}>{t("try-lesson")}</a>
        <TableLinks lesson={lesson} />
      </div>
      <TableNote lesson={lesson} />
      <Scan link={link} site={site} />
      <p class="note">{t("lesson-code", { code: lessonCode(lesson) })}</p>
    </>
  );
}
