import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, withMessages } from "../../shared/i18n.ts";
import { lastName } from "../../shared/name.ts";
import type { TableGame } from "../../shared/protocol.ts";
import { load } from "../../shared/storage.ts";
import { MANIFESTS, TABLE_MANIFESTS } from "../games.ts";
import { hasHadASeat } from "../memory.ts";
import { Bar, Comfort } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { lazy, preload, useModule, Waiting } from "../parts/loading.tsx";
import { useTitle } from "../parts/title.ts";
import { releaseAddress, server } from "../pocket/here.ts";
import { Keep } from "../pocket/later.tsx";
import { CodeForm } from "./CodeForm.tsx";
import "./home.css";
import { useTableFromLink } from "./linked.ts";
import { NewTable } from "./NewTable.tsx";
import { Tiles } from "./Tiles.tsx";

/** A game can be started without it. */
function NotYours({ children }: { children?: ComponentChildren }) {
  return (
    <>
      <p class="problem" role="alert">{t("load-failed")}</p>
      {children}
    </>
  );
}

const loadYours = () => withMessages(import("./Yours.tsx")).catch(() => ({ default: NotYours }));
const Device = lazy(() => import("../device/DeviceSheet.tsx"));

function isRegular(): boolean {
  return hasHadASeat() || MANIFESTS.some(({ daily }) => daily && load(daily.key) !== undefined);
}

function ServerAway() {
  return (
    <div class="server-away row">
      <p role="status">{t("server-away")}</p>
      <Button does="reload" onClick={() => location.reload()}>{t("reload")}</Button>
    </div>
  );
}

function Welcome() {
  const [regular] = useState(isRegular);
  const [opening, open] = useState<TableGame | null>(null);
  const [saving, setSaving] = useState(false);
  const [keepOpen, openKeep] = useState(false);
  const [Yours, waiting] = useModule(loadYours);
  useEffect(() => TABLE_MANIFESTS.forEach(({ botGame }) => botGame && preload(botGame.form)), []);
  const tiles = <Tiles open={open} first={!regular} />;
  const name = lastName();
  return (
    <div class="home" data-regular={regular}>
      <div class="home-top cloth">
        <Bar title={t("huetable")}>
          <Comfort />
        </Bar>
        <section class="hero" aria-labelledby="hero-line">
          <div>
            <p id="hero-line" class="hero-line">
              {!regular
                ? t(server ? "tagline-alone" : "tagline")
                : name
                ? t("welcome-back-name", { name })
                : t("welcome-back")}
            </p>
            {!regular && !server && <p class="muted">{t("pitch")}</p>}
          </div>
          {!server && <CodeForm />}
          {server === "away" && <ServerAway />}
        </section>
      </div>
      <main>
        {!regular && tiles}
        {Yours ? <Yours>{regular && tiles}</Yours> : waiting}
      </main>
      <footer>
        <div class="row">
          <Button does="device" icon="download" onClick={() => setSaving(true)}>
            {t("save-and-restore")}
          </Button>
          {releaseAddress && (
            <Button does="open-keep" icon="phone" onClick={() => openKeep(true)}>{t("keep")}</Button>
          )}
          <a class="button" href="replay">{t("open-record")}</a>
        </div>
        {saving && <Device onClose={() => setSaving(false)} />}
        {keepOpen && (
          <Dialog title={t("keep")} onClose={() => openKeep(false)}>
            <Keep />
          </Dialog>
        )}
        <p class="muted">
          {[t("credits"), ...MANIFESTS.flatMap(({ credit }) => credit?.() ?? [])].join(" ")}
        </p>
      </footer>
      {opening && <NewTable game={opening} onClose={() => open(null)} />}
    </div>
  );
}

export default function Home() {
  useTitle(null);
  return useTableFromLink() ? <Waiting /> : <Welcome />;
}
