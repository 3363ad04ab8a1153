// The ways on from a guided game.

import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { NewTable } from "../home/NewTable.tsx";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { notify } from "../parts/Notices.tsx";
import { server } from "../pocket/here.ts";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";

/** At a new table: this one has bots, a shortened game, and perhaps a player with no name. */
export function WithFriends({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  if (server) return null;
  return (
    <>
      <Button does="with-friends" onClick={() => setOpen(true)}>{t("way-friends")}</Button>
      {open && <NewTable game={session.state.table.game} friendsOnly onClose={() => setOpen(false)} />}
    </>
  );
}

export function FullGame({ session }: { session: Session }) {
  const { game, options, min_seats } = session.state.table;
  const short = manifestOf(game).guide?.shortened?.(options) ?? {};
  const full = Object.fromEntries(Object.entries(options).filter(([key]) => !(key in short)));
  const start = () =>
    session.hosting.chooseGame({ game, options: full }).then(
      () => session.hosting.start(min_seats),
      (error) => notify(explain(error)),
    );
  return <Button does="full-game" look="primary" onClick={start}>{t("full-game")}</Button>;
}

export function Learned({ session }: { session: Session }) {
  const [playingOn, playOn] = useState(false);
  if (playingOn) return null;
  return (
    <Banner kind="learned" text={t("learned")}>
      <WithFriends session={session} />
      <Button does="play-on" icon="close" look="quiet" label={t("close")} onClick={() => playOn(true)} />
    </Banner>
  );
}
