import { useState } from "preact/hooks";
import { Refusal } from "../api.ts";
import { addMessages, t } from "../i18n.ts";
import type { SiteAddress } from "./address.ts";
import "./phones.css";

export const messages = addMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

function explain(error: unknown): string {
  const code = error instanceof Refusal && error.code;
  if (code === "no_network") return t("error-no_network");
  if (code === "cannot_listen") return t("error-cannot_listen");
  return code === "not_owner" ? t("error-not_owner") : t("phones-no-answer");
}

/** The button for the person who started the server. Others learn why no phone can open their link. */
export function Phones({ site }: { site: SiteAddress }) {
  const [problem, setProblem] = useState<unknown>();
  if (!site.phones) {
    return site.unreachable ? <p class="loopback">{t("phones-out")} {t("phones-ask-owner")}</p> : null;
  }
  const { address, addresses } = site.phones;
  const change = (allowed: boolean, at?: string) =>
    site.letPhonesJoin(allowed, at).then(() => setProblem(undefined), setProblem);
  return (
    <div class="loopback phones">
      <p role="status">{t(address ? "phones-in" : "phones-out")}</p>
      <button
        type="button"
        class={address ? "button" : "button primary"}
        data-do={address ? "stop-phones" : "let-phones"}
        onClick={() => change(!address)}
      >
        {t(address ? "phones-stop" : "phones-let")}
      </button>
      {problem !== undefined && <p class="problem" role="alert">{explain(problem)}</p>}
      {address && (
        <details>
          <summary>{t("phones-trouble")}</summary>
          <p>{t("phones-advice")}</p>
          {addresses.length > 1 && (
            <label>
              {t("phones-address")}
              <select
                name="address"
                dir="ltr"
                value={address}
                onChange={(event) => change(true, event.currentTarget.value)}
              >
                {addresses.map((each) => <option key={each} value={each}>{each}</option>)}
              </select>
            </label>
          )}
        </details>
      )}
    </div>
  );
}
