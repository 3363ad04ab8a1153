// What a slow table has besides, which loads only there.

import { listed, t } from "../../shared/i18n.ts";
import { copy } from "../../shared/clipboard.ts";
import { useSiteAddress } from "../../shared/phones/address.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notices.tsx";
import { tablePath } from "../routes.ts";
import type { Session } from "../session/session.ts";
import { Banner } from "../table/Banner.tsx";

import { NotifyButton } from "../table/Notify.tsx";
import { Recap } from "./Recap.tsx";
import "./slow.css";
import { awaitedElsewhere } from "./waiting.ts";

function Reminder({ session }: { session: Session }) {
  const { table } = session.state;
  const url = useSiteAddress().root + tablePath(table.code);
  const awaited = awaitedElsewhere(session);
  if (!awaited.length) return null;
  const names = awaited.length > 3 ? t("slow-many", { count: awaited.length }) : listed(awaited);

  async function remind(): Promise<void> {
    const words = { names, game: t(`game-${table.game}`) };
    // Some chat apps draw the marks that isolate names.
    const text = t(table.in_progress ? "remind-turn" : "remind-start", words).replace(/[\u2066-\u2069]/g, "");
    if (navigator.share) return await navigator.share({ text, url }).catch(() => {});
    notify(await copy(`${text}\n${url}`) ? t("remind-copied") : `${text} ${url}`);
  }
  return (
    <Banner kind="slow" text={t("slow-waiting", { names })}>
      <Button does="remind" onClick={remind}>{t("remind")}</Button>
      <NotifyButton />
    </Banner>
  );
}

export default function Slow({ session }: { session: Session }) {
  const { progress } = session.state;
  return (
    <>
      <Reminder session={session} />
      {progress && session.viewpoints.some(({ state }) => state.seat !== null) && (
        <Recap key={progress.deal} session={session} />
      )}
    </>
  );
}
