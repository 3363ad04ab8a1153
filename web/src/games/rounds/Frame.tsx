// Around every round: its heading, the leader's controls, and what is said and sounded.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer, useNewEvents } from "../../board/Announcer.tsx";
import { Guide } from "../../board/Guide.tsx";
import { play } from "../../board/sound.ts";
import { t } from "../../shared/i18n.ts";
import { Confirm } from "../../site/parts/Confirm.tsx";
import { type Room, roundInWords, winnersInWords } from "./room.ts";
import "./rounds.css";

export function leads({ view, seat, mode }: Room): boolean {
  return mode === "play" && seat === view.leader;
}

/** One button closes the round and then goes on, so that the leader can run the game from one key. */
function Lead({ room: { view, legal, move, earned }, closing }: { room: Room; closing: string }) {
  const order = legal.find(({ type }) => type === "close" || type === "next");
  return (
    <button
      type="button"
      class={earned ? "button primary" : "button"}
      data-do={earned ? "next" : "close-round"}
      data-once
      aria-disabled={!order}
      onClick={() => order && move(order)}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {!earned ? closing : t(view.round < view.rounds ? "rounds-next" : "rounds-last")}
    </button>
  );
}

export function Finish({ room: { legal, move }, warning }: { room: Room; warning: string }) {
  const finish = legal.find(({ type }) => type === "finish");
  if (!finish) return null;
  return (
    <Confirm
      does="finish"
      label={t("rounds-finish")}
      warning={warning}
      onConfirm={() => move(finish)}
    />
  );
}

interface Props {
  room: Room;
  /** Under the heading, while the round is open. */
  note: string;
  /** The words on the leader's button while the round is open, if they are not the usual ones. */
  closing?: string;
  /** More of the leader's controls. */
  tools?: ComponentChildren;
  tip: string;
  /** For a screen reader. It should change with each step of a round, but not with each of sixty answers. */
  status: string;
  children: ComponentChildren;
}

export function Frame({ room, note, closing, tools, tip, status, children }: Props) {
  const { view, seat, players, count, recent, mode } = room;
  const phase = view.winners.length ? "over" : room.earned ? "reveal" : "open";
  const plays = mode === "play" && players.includes(seat!);
  const leading = leads(room) && phase !== "over";
  const before = useRef(phase);
  // A roomful of phones would be a din, so only the big screen clicks as answers come in.
  useNewEvents(count, recent, () => {
    if (phase !== before.current && phase !== "open") play(phase === "over" ? "win" : "match");
    else if (!plays && view.done.length) play("card", Math.round(12 * view.done.length / players.length));
    before.current = phase;
  });
  useLayoutEffect(() => {
    if (mode === "play") scrollTo(0, 0);
  }, [phase, view.round]);

  // A projector has them in sight, and a phone under what its player came for.
  const extras = (
    <div class="rounds-extras">
      {tools}
      {leading && view.round < view.rounds && (
        <Finish room={room} warning={t("rounds-finish-warning", { played: view.round })} />
      )}
    </div>
  );

  return (
    <div
      class={`board rounds ${view.game}`}
      data-cloth={view.game}
      data-phase={phase}
      data-plays={plays}
      data-mode={mode}
    >
      <div class="rounds-head">
        <h2>
          {phase === "over" ? t("rounds-result") : roundInWords(view)}
          {phase === "open" && <small>{note}</small>}
        </h2>
        {!plays && extras}
        {leading && <Lead room={room} closing={closing ?? t("rounds-close")} />}
      </div>
      {room.guided && <Guide tip={seat === null || phase === "over" ? null : tip} />}
      {children}
      {plays && phase !== "open" && extras}
      <Announcer
        count={count}
        recent={recent}
        describe={() => null}
        status={phase === "over" ? winnersInWords(room) : status}
      />
    </div>
  );
}
