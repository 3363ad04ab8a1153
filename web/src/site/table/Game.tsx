import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SeatInfo } from "../../board/board.ts";
import { t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { useModule } from "../parts/loading.tsx";
import { Afterwards } from "./Afterwards.tsx";
import { isGuided } from "./guided.tsx";
import type { Session } from "./session.ts";
import { useTurn } from "./turns.ts";

const DOUBLE_TAP_MS = 600;

function HandOver({ name, takeOver }: { name: string; takeOver(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [ready, setReady] = useState(false);
  // The key or the double tap that played the last card must not also show the next hand.
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="hand-over after-suspense">
      <h2 ref={heading} tabIndex={-1}>{t("hand-over", { name })}</h2>
      <p class="muted">{t("hand-over-help")}</p>
      <Button does="take-over" look="primary" disabled={!ready} onClick={takeOver}>
        {t("take-over", { name })}
      </Button>
    </section>
  );
}

function seatsOf(session: Session): SeatInfo[] {
  const { table, progress } = session.state;
  return progress!.seating.map((id) => {
    const player = table.players.find((player) => player.id === id)!;
    const bot = Boolean(player.bot || player.covered || player.left);
    return { name: player.name, bot, online: bot || session.isOnline(player) };
  });
}

export function Game({ session, tv = false }: { session: Session; tv?: boolean }) {
  const { table, over } = session.state;
  const progress = session.state.progress!;
  const [module, waiting] = useModule(manifestOf(table.game).board);
  const { local, view, seat, takeOver } = useTurn(session);
  if (!module) return waiting;

  const { link, state } = local;
  const seats = seatsOf(session);
  const { hint } = session;
  const hinted = seat !== null && hint?.link === link && hint.seq === state.seq &&
    hint.deal === progress.deal;
  return (
    <>
      <div aria-live="polite">
        {takeOver && <HandOver key={state.you} name={seats[state.seat!].name} takeOver={takeOver} />}
      </div>
      <module.Board
        view={view}
        options={table.options}
        seat={seat}
        seats={seats}
        waiting={progress.waiting}
        legal={seat === null || link.pending || link.state !== state ? [] : state.legal}
        move={(move) => session.move(local, move)}
        count={progress.count}
        recent={progress.recent}
        translations={progress.translations ?? {}}
        guessed={progress.guessed ?? []}
        mode={tv ? "tv" : "play"}
        guided={isGuided(session)}
        hint={hinted ? hint : null}
        askHint={table.house.hints && seat !== null ? () => session.send({ type: "hint" }, local) : null}
        checkClue={(text) => session.checkClue(local, text)}
      />
      {over && !tv && <Afterwards session={session} />}
    </>
  );
}
