import { useEffect } from "preact/hooks";
import type { BoardProps } from "../../board/board.ts";
import { hex } from "../../mixing/color.ts";
import { separator, t } from "../../shared/i18n.ts";
import type { RaceView } from "../../shared/protocol.ts";
import { lazy, preload } from "../../site/parts/loading.tsx";
import { Frame } from "../rounds/Frame.tsx";
import { Finale, Stage, Tally } from "../rounds/People.tsx";
import { Mixing } from "./Mixing.tsx";
import { announcement, tally, tip } from "./narration.ts";
import { labelOf, type Race, raceOf } from "./room.ts";
import { Discretion, Sheet } from "./Sheet.tsx";
import "./race.css";
import "./show.css";

const loadReveal = () => import("./Reveal.tsx");
const Reveal = lazy(loadReveal);
const Homework = lazy(() => import("./Homework.tsx"));

function Waiting(race: Race) {
  const { view } = race;
  return (
    <Stage>
      <figure key={view.round} class="race-target">
        <div style={{ background: hex(view.target!.color) }} />
        <figcaption>
          <bdi>{labelOf(view.target!, view.round)}</bdi>
        </figcaption>
      </figure>
      <Tally room={race} words={tally(view)} />
    </Stage>
  );
}

function Round({ race, races }: { race: Race; races: boolean }) {
  const { view } = race;
  if (view.winners.length) {
    const layers = (seat: number) =>
      view.sheet!.map(({ target, marks }): [string, number] => [hex(target.color), marks[seat]?.[1] ?? 0]);
    return <Finale room={race} layers={layers} />;
  }
  if (!view.mixes) {
    return races ? <Mixing key={`${view.round} ${race.seat}`} {...race} /> : <Waiting {...race} />;
  }
  return <Reveal key={view.round} race={race} races={races} />;
}

export function Board(props: BoardProps<RaceView>) {
  const { view, seat, mode } = props;
  const race = raceOf(props);
  const begun = view.done.length > 0;
  useEffect(() => void (begun && preload(loadReveal)), [begun]);
  if (view.own_pace) return <Homework key={seat} {...race} />;
  if (!view.target) return <div class="board race" />;

  const races = mode === "play" && view.racers.includes(seat!);
  return (
    <Frame
      room={race}
      note={races
        ? view.target.mode.toUpperCase() + separator() + tally(view)
        : t(`mode-${view.target.mode}`)}
      tools={<Discretion {...race} />}
      tip={tip(view, seat)}
      status={announcement(view, seat)}
    >
      <Round race={race} races={races} />
      <Sheet {...race} />
    </Frame>
  );
}
