import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer, useNewEvents } from "../../board/Announcer.tsx";
import type { BoardProps } from "../../board/board.ts";
import { youWon } from "../../board/subjects.ts";
import { Guide } from "../../board/Guide.tsx";
import { play } from "../../board/sound.ts";
import { separator, t } from "../../shared/i18n.ts";
import type { RaceView } from "../../shared/protocol.ts";
import { Finale, Sheet } from "./Finale.tsx";
import { Discretion, Lead } from "./Lead.tsx";
import { Mixing, Waiting } from "./Mixing.tsx";
import { announcement, tally, tip } from "./narration.ts";
import type { RaceProps } from "./props.ts";
import { Own, Reveal } from "./Reveal.tsx";
import { goalOf, labelOf, namesShown } from "./room.ts";
import "./race.css";

export function Board(given: BoardProps<RaceView>) {
  const { view, seat, seats, count, recent } = given;
  const phase = view.winners.length ? "over" : view.mixes ? "reveal" : "mixing";
  const races = seat !== null && view.racers.includes(seat) && given.mode === "play";
  const before = useRef(phase);
  // A roomful of phones would be a din, so only the big screen clicks as mixes come in.
  useNewEvents(count, recent, () => {
    if (phase !== before.current && phase !== "mixing") play(phase === "over" ? "win" : "match");
    else if (!races && view.done.length) play("card", Math.round(12 * view.done.length / view.racers.length));
    before.current = phase;
  });
  useLayoutEffect(() => {
    if (given.mode === "play") scrollTo(0, 0);
  }, [phase, view.round]);
  if (!view.target) return <div class="board race" />;

  const names = namesShown(
    view,
    seats.map(({ name }) => name),
    Boolean(given.live?.house.discreet),
    races ? seat : null,
  );
  const props: RaceProps = {
    ...given,
    goal: goalOf(view.target, given.options),
    label: labelOf(view.target, view.round),
    names,
  };
  return (
    <div class="board race" data-phase={phase} data-races={races} data-mode={given.mode}>
      <div class="race-head">
        <h2>
          {phase === "over" ? t("race-final") : t("race-round", { round: view.round, rounds: view.rounds })}
          {phase === "mixing" && (
            <small>
              {races
                ? view.target.mode.toUpperCase() + separator() + tally(view)
                : t(`mode-${view.target.mode}`)}
            </small>
          )}
        </h2>
        {!races && <Discretion {...props} />}
        <Lead {...props} />
      </div>
      {given.guided && <Guide tip={tip(view, seat)} />}
      {phase === "mixing" &&
        (races ? <Mixing key={`${view.round} ${seat}`} {...props} /> : <Waiting {...props} />)}
      {phase === "reveal" && (
        <div key={view.round} class="race-result">
          {races && <Own {...props} />}
          <Reveal {...props} />
        </div>
      )}
      {phase === "over" && <Finale {...props} />}
      {races && phase !== "mixing" && <Discretion {...props} />}
      <Sheet {...props} />
      <Announcer
        count={count}
        recent={recent}
        describe={() => null}
        status={youWon(view.winners, seats) ?? announcement(view, seat, names)}
      />
    </div>
  );
}
