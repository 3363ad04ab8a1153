import { t } from "../../shared/i18n.ts";

/** In two halves, to be read aloud. */
export function TableCode({ code }: { code: string }) {
  return (
    <span class="table-code">
      <small class="muted">{t("table-code")}</small>
      <b class="code" dir="ltr" translate={false}>
        <span>{code.slice(0, 3)}</span>
        <span>{code.slice(3)}</span>
      </b>
    </span>
  );
}
