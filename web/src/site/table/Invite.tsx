import { useEffect, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { copy } from "../../shared/clipboard.ts";
import { t } from "../../shared/i18n.ts";
import type { SiteInfo } from "../../shared/protocol.ts";
import { QrCode } from "../../shared/QrCode.tsx";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";
import { notify } from "../parts/Notices.tsx";
import { tablePath } from "../routes.ts";

const COPIED_MS = 2500;
let known: SiteInfo | null = null;

/** The site's address as other devices reach it, and whether they can. */
export function useSiteAddress(): { root: string; unreachable: boolean } {
  const [site, setSite] = useState(known);
  useEffect(() => {
    if (!known) api<SiteInfo>("site").then((answer) => setSite(known = answer), () => {});
  }, []);
  const root = site?.url ?? document.baseURI;
  // Behind a proxy the server is on loopback too, but then the page's own address is not.
  return {
    root,
    unreachable: /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(root).hostname) && site !== null,
  };
}

function LinkField({ link, label }: { link: string; label: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const onClick = async () => await copy(link) ? setCopied(true) : notify(t("copy-failed"));
  return (
    <div class="link-field">
      <input
        name="link"
        readOnly
        dir="ltr"
        aria-label={label}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button does="copy" icon={copied ? "check" : "link"} onClick={onClick}>
        <span aria-live="polite">{t(copied ? "copied" : "copy")}</span>
      </Button>
    </div>
  );
}

/** In two halves, to be read aloud. */
export function TableCode({ code }: { code: string }) {
  return (
    <p class="table-code">
      <small class="muted">{t("table-code")}</small>
      <b class="code" dir="ltr" translate={false}>
        <span>{code.slice(0, 3)}</span>
        <span>{code.slice(3)}</span>
      </b>
    </p>
  );
}

export function LoopbackNote() {
  return (
    <p class="loopback">
      {t("loopback")} <code dir="ltr">huetable serve --lan</code>
    </p>
  );
}

export function Invite({ code }: { code: string }) {
  const { root, unreachable } = useSiteAddress();
  const link = root + tablePath(code);
  return (
    <div class="invite stack">
      <div class="invite-top">
        <div>
          <TableCode code={code} />
          <p class="muted">{t("invite-help")}</p>
        </div>
        <QrCode text={link} label={t("invite-qr")} />
      </div>
      <LinkField link={link} label={t("invite-link")} />
      {unreachable && <LoopbackNote />}
      <div class="row fill">
        {"share" in navigator && !unreachable && (
          <Button
            does="share"
            icon="people"
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          >
            {t("share")}
          </Button>
        )}
        <a class="button" data-do="tv" href={`${tablePath(code)}?tv`} target="_blank">
          <Icon name="screen" />
          {t("big-screen")}
        </a>
      </div>
    </div>
  );
}

/** Folded away, so that nobody scans it from across the table. */
export function PrivateLink({ code, token }: { code: string; token: string }) {
  const link = `${useSiteAddress().root}${tablePath(code)}#seat=${token}`;
  return (
    <details class="private-link">
      <summary>{t("private-link")}</summary>
      <div class="stack">
        <p class="muted">{t("private-link-help")}</p>
        <QrCode text={link} label={t("private-qr")} />
        <LinkField link={link} label={t("private-link")} />
      </div>
    </details>
  );
}
