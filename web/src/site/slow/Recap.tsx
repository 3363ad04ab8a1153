import { useEffect, useState } from "preact/hooks";
import { withStandIns } from "../../board/subjects.ts";
import { t, withMessages } from "../../shared/i18n.ts";
import type { RecapMessage } from "../../shared/protocol.ts";
import { manifestOf } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { seatsOf } from "../session/seating.ts";
import type { Session } from "../session/session.ts";

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const changed = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
  return visible;
}

/** On a shared device, for the player who is due. */
async function missedBy(session: Session): Promise<string[]> {
  const { viewpoints, state: { table, progress } } = session;
  const { link } = viewpoints.find(({ state }) => state.legal.length) ?? viewpoints[0];
  const [{ frames, stand_ins }, { default: game }] = await Promise.all([
    link.ask<RecapMessage>({ type: "recap" }),
    withMessages(manifestOf(table.game).board()),
  ]);
  const told = frames.map((frame) => ({
    ...frame,
    events: withStandIns(frame.events, frame.count, stand_ins),
  }));
  return game.retell?.({
    frames: told,
    seats: seatsOf(session),
    translations: progress!.translations ?? {},
    rowTranslations: progress!.row_translations,
  }) ?? [];
}

/** What happened since the player's last move, when they come back to more than they have seen. */
export function Recap({ session }: { session: Session }) {
  const { deal, count } = session.state.progress!;
  const [lines, setLines] = useState<string[]>([]);
  const looking = useVisible() && session.links.live;
  useEffect(() => {
    const [lastDeal, lastCount] = session.notes.all.shown ?? [];
    const behind = lastDeal !== deal || lastCount !== count;
    // Should it fail, the board still shows how things stand.
    if (looking && behind) missedBy(session).then(setLines, () => {});
  }, [looking]);
  useEffect(() => {
    if (looking) session.notes.add({ shown: [deal, count] });
  }, [looking, count]);

  if (!lines.length) return null;
  const close = () => setLines([]);
  return (
    <Dialog title={t("recap")} cloth={session.state.table.game} onClose={close}>
      <ol class="recap">{lines.map((line, place) => <li key={place}>{line}</li>)}</ol>
      <Button does="caught-up" look="primary" onClick={close}>{t("recap-done")}</Button>
    </Dialog>
  );
}
