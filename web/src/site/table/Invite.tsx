import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copy } from "../../shared/clipboard.ts";
import { t } from "../../shared/i18n.ts";
import { sealed } from "../../shared/links.ts";
import { useSiteAddress } from "../../shared/phones/address.ts";
import { QrCode } from "../../shared/QrCode.tsx";
import { Button } from "../parts/Button.tsx";
import { Fold } from "../parts/Fold.tsx";
import { Icon } from "../parts/Icon.tsx";
import { notify } from "../parts/Notices.tsx";
import { tablePath } from "../routes.ts";
import "./invite.css";
import { PhonesNote } from "./PhonesNote.tsx";
import { TableCode } from "./TableCode.tsx";

const COPIED_MS = 2500;

function CopyButton({ link }: { link: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const onClick = async () => await copy(link) ? setCopied(true) : notify(t("copy-failed"));
  return (
    <Button does="copy" icon={copied ? "check" : "link"} onClick={onClick}>
      <span aria-live="polite">{t(copied ? "copied" : "copy")}</span>
    </Button>
  );
}

function LinkField({ link, label }: { link: string; label: string }) {
  return (
    <input
      class="link-field"
      name="link"
      readOnly
      dir="ltr"
      aria-label={label}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export default function Invite({ code }: { code: string }) {
  const site = useSiteAddress();
  const link = site.root + tablePath(code);
  return (
    <div class="invite stack">
      <div class="invite-top">
        <TableCode code={code} />
        <div class="row joined">
          <CopyButton link={link} />
          {"share" in navigator && !site.unreachable && (
            <Button
              does="share"
              icon="share"
              label={t("share")}
              onClick={() => navigator.share({ url: link }).catch(() => {})}
            />
          )}
        </div>
        <QrCode text={link} label={t("invite-qr")} />
      </div>
      <PhonesNote site={site} />
      <div class="row fill">
        <LinkField link={link} label={t("invite-link")} />
        <a class="button" data-do="tv" href={`${tablePath(code)}?tv`} target="_blank">
          <Icon name="screen" />
          {t("big-screen")}
        </a>
      </div>
    </div>
  );
}

/** Folded away, so that nobody scans it from across the table. */
export function PrivateLink(
  { code, token, children }: { code: string; token: string; children: ComponentChildren },
) {
  const link = sealed(`${useSiteAddress().root}${tablePath(code)}#seat=${token}`);
  return (
    <Fold class="private-link" icon="phone" title={t("private-link")}>
      <div class="stack">
        <p class="muted">{t("private-link-help")}</p>
        <QrCode text={link} label={t("private-qr")} />
        <div class="row joined">
          <LinkField link={link} label={t("private-link")} />
          <CopyButton link={link} />
        </div>
        {children}
      </div>
    </Fold>
  );
}
