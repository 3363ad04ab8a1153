import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Avatar } from "../../board/Avatar.tsx";
import type { Live, SeatInfo } from "../../board/board.ts";
import { withStandIns } from "../../board/subjects.ts";
import { GAMES } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import type { HintMessage } from "../../shared/protocol.ts";
import { manifestOf } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { useModule } from "../parts/loading.tsx";
import { notify } from "../parts/Notices.tsx";
import type { Viewpoint } from "../session/deviceLinks.ts";
import type { Link } from "../session/link.ts";
import { replayPath, seatsOf } from "../session/seating.ts";
import type { Session } from "../session/session.ts";
import { type Holder, type Turn, turnOf } from "../session/turns.ts";
import { isGuided } from "./guided.ts";
import { Afterwards, Invite } from "./later.tsx";

function HandOver({ to: { name, mark }, takeOver }: { to: SeatInfo; takeOver(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The key that played the last card must not also show the next hand.
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <section class="hand-over cloth after-suspense">
      <Avatar mark={mark} />
      <h2 ref={heading} tabIndex={-1}>{t("hand-over", { name })}</h2>
      <p class="muted">{t("hand-over-help")}</p>
      <Button does="take-over" look="primary" onClick={takeOver}>
        {t("take-over", { name })}
      </Button>
    </section>
  );
}

function liveOf(session: Session, { state }: Viewpoint): Live {
  const progress = state.progress!;
  const { seating } = progress;
  return {
    connected: session.links.live,
    joined: session.state.you !== null,
    here: [...seating.keys()].filter((seat) => session.viewpointOf(seating[seat])),
    seq: state.seq,
    version: state.version,
    readers: session.presence.value?.languages ?? [],
    progress,
    playAlong: Boolean(state.table.house.play_along),
    replay: replayPath(state),
    invitation: <Invite code={session.code} />,
    house: session.hosting.house,
    setHouse: session.host ? (changes) => session.hosting.setHouse(changes) : null,
  };
}

/** The turn, and what the next player calls once the device is in their hands. */
function useTurn({ viewpoints, state: { table } }: Session): [Turn, () => void] {
  const holder = useRef<Holder>(undefined);
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const turn = turnOf(viewpoints, holder.current, { ...GAMES[table.game], ...manifestOf(table.game) });
  holder.current = turn.holder;
  function takeOver(): void {
    holder.current = turn.viewpoint.state.you;
    redraw();
  }
  return [turn, takeOver];
}

/** The hint for this player's present move, if they have asked for one. */
function useHint({ link, state }: Viewpoint): [HintMessage | null, () => void] {
  const [given, setGiven] = useState<{ link: Link; hint: HintMessage } | null>(null);
  function ask(): void {
    link.ask<HintMessage>({ type: "hint" }).then(
      (hint) => setGiven({ link, hint }),
      // The session has told of any refusal by the server.
      (refusal) => refusal.code === "offline" && notify(explain(refusal)),
    );
  }
  return [given?.link === link && given.hint.seq === state.seq ? given.hint : null, ask];
}

/** One deal of a game: its parent gives each a key of its own. */
export function Game({ session, tv = false }: { session: Session; tv?: boolean }) {
  const { table, over } = session.state;
  const progress = session.state.progress!;
  const [module, waiting] = useModule(manifestOf(table.game).board);
  const [{ viewpoint, view, seat, handOver }, takeOver] = useTurn(session);
  const [hint, askHint] = useHint(viewpoint);
  if (!module) return waiting;

  const { link, state } = viewpoint;
  const seats = seatsOf(session);
  const settled = !link.pending.value && link.state.value === state;
  return (
    <>
      <div aria-live="polite">
        {handOver && <HandOver key={state.you} to={seats[state.seat!]} takeOver={takeOver} />}
      </div>
      {view && (
        <module.Board
          view={view}
          options={table.options}
          seat={seat}
          seats={seats}
          waiting={progress.waiting}
          legal={seat !== null && settled ? state.legal : []}
          move={(move, words) => link.move(move, words, state)}
          count={progress.count}
          recent={withStandIns(progress.recent, progress.count, progress.stand_ins)}
          translations={progress.translations ?? {}}
          rowTranslations={progress.row_translations}
          guessed={progress.guessed ?? []}
          toBeat={progress.to_beat}
          mode={tv ? "tv" : "play"}
          gameId={`${table.code}/${progress.deal}`}
          guided={isGuided(session)}
          hint={seat === null ? null : hint}
          askHint={table.house.hints && GAMES[table.game].hints && seat !== null ? askHint : null}
          ask={(message, seat) =>
            (session.viewpointOf(progress.seating[seat ?? -1]) ?? viewpoint).link.ask(message)}
          live={liveOf(session, viewpoint)}
        />
      )}
      {over && !tv && <Afterwards session={session} />}
    </>
  );
}
