import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed, needMessages, t } from "../../shared/i18n.ts";
import { MANIFESTS } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import "./client.ts";
import { fitsPocket, keeping, server } from "./here.ts";
import "./keep.css";
import { bytesOf, ownRelease } from "./release.ts";
import { keep, obstacle, remove, resume, status } from "./running.ts";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

/** The titles of what a device can keep: games at a table, and those with a page of their own. */
function titles(): { games: string; solo: string } {
  const named = (games: { name: string }[]) => listed(games.map(({ name }) => t(`game-${name}`)));
  return {
    games: named(MANIFESTS.filter(({ name }) => fitsPocket(name))),
    solo: named(MANIFESTS.filter((game) => "links" in game)),
  };
}

function Offer() {
  const [size, setSize] = useState<number | null>();
  useEffect(() => {
    ownRelease().then((release) => setSize(Math.ceil(bytesOf(release) / 1e6)), () => setSize(null));
  }, []);
  if (size === null) return <p class="problem" role="alert">{t("load-failed")}</p>;
  return (
    <>
      <p>{t(server === "none" ? "keep-needed" : "keep-about", titles())}</p>
      {size && (
        <Button does="keep" icon="download" look="primary" onClick={keep}>{t("keep-size", { size })}</Button>
      )}
    </>
  );
}

/** How the download or the start is going, and what can be done about it. */
function Progress() {
  const now = status.value;
  const failed = now === "interrupted" || now === "no-room" || now === "failed";
  const fetching = keeping.value === "kept" ? "keep-updating" : "keep-fetching";
  const done = keeping.value === "kept" && !failed && typeof now !== "number";
  return (
    <>
      <p class={failed ? "problem" : undefined} role="status">
        {t(
          failed ? `keep-${now}` : done ? "keep-done" : typeof now === "number" ? fetching : "keep-starting",
          titles(),
        )}
      </p>
      {!failed && !done && <progress aria-label={t("keep")} {...typeof now === "number" && { value: now }} />}
      <div class="row fill">
        {failed && <Button does="keep-again" look="primary" onClick={resume}>{t("keep-again")}</Button>}
        <Button does="unkeep" onClick={remove}>
          {t(keeping.value === "kept" ? "keep-remove" : "keep-cancel")}
        </Button>
      </div>
      {done && <p class="muted">{t("keep-remove-help")}</p>}
    </>
  );
}

export function Keep() {
  const why = obstacle();
  useEffect(resume, []);
  return (
    <div class="keep stack" data-state={keeping.value}>
      {why ? <p class="problem">{t(`keep-${why}`)}</p> : keeping.value ? <Progress /> : <Offer />}
    </div>
  );
}

/** Shows its children once the device can run them, and until then the way there. */
export function WhenKept({ children }: { children?: ComponentChildren }) {
  useEffect(resume, []);
  const stuck = !["idle", "starting", "ready"].includes(`${status.value}`);
  return keeping.value === "kept" && !stuck ? <>{children}</> : (
    <section class="keep-first panel paper stack">
      <h2>{t("keep")}</h2>
      <Keep />
      {location.href !== document.baseURI && <a class="button quiet" href="./">{t("to-games")}</a>}
    </section>
  );
}
