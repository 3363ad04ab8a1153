import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/board.ts";
import { Guide } from "../../board/Guide.tsx";
import type { AdvisedHint, ColorettoView, Move } from "../../shared/protocol.ts";
import { Actions } from "./Actions.tsx";
import { Announcements } from "./Announcements.tsx";
import { useChoreography } from "./choreography.ts";
import { RatingNote, useStake } from "./coach/RatingNote.tsx";
import { canTutor, useTutor } from "./coach/tutor.tsx";
import { Collections } from "./Collections.tsx";
import { Columns } from "./Columns.tsx";
import { useShortcuts } from "./controls.ts";
import { Deck } from "./Deck.tsx";
import { useThrottled } from "./throttle.ts";
import { setPlayedRules } from "./manifest/choice.ts";
import { spoilRating } from "./manifest/rating.ts";
import { TutorSwitch } from "./manifest/TutorSwitch.tsx";
import { Panel, TopBar, usePanel } from "./Panels.tsx";
import { useKeepPassing } from "./repeat.ts";
import { Result } from "./Result.tsx";
import { ScoringCard } from "./ScoringCard.tsx";
import { Status } from "./Status.tsx";
import { deedInWords, isTaking, Memory } from "./story.ts";
import "./table.css";
import { columnOf, playersOf, type Scene, scoredRounds } from "./scene.ts";
import { useTip } from "./tips.ts";
import "./short.css";
import "./wide.css";

const LOG_LINES = 10;

/** A take that leaves no choice of column, when drawing is out of the question. */
function onlyTake(legal: Move[]): Move | null {
  return new Set(legal.map(columnOf)).size === 1 ? legal[0] : null;
}

/** The picked column, which holds for one position. A suggestion picks the column that it takes, or none. */
function usePick(count: number, suggested: Move | null): [number | null, (column: number | null) => void] {
  const [pick, setPick] = useState<{ count: number; column: number | null }>({ count, column: null });
  const hinted = suggested?.type === "place" ? null : columnOf(suggested);
  useLayoutEffect(() => {
    setPick({ count, column: hinted });
  }, [hinted, suggested?.type, count]);
  return [pick.count === count ? pick.column : null, (column) => setPick({ count, column })];
}

interface Props extends BoardProps<ColorettoView, AdvisedHint> {
  /** For a position by itself: what to do in it, and then what takes the place of the buttons. */
  exercise?: { task: string; verdict: ComponentChildren; tools: ComponentChildren };
}

export function Board(props: Props) {
  const { view, seats, legal, count, mode, exercise } = props;
  const board = useRef<HTMLDivElement>(null);
  const me = mode === "play" ? props.seat : null;
  const hint = props.hint?.move ?? null;
  const advice = props.hint?.advice ?? null;
  const over = view.phase === "over";
  const [picked, pick] = usePick(count, hint ?? onlyTake(legal));
  const [panel, show] = usePanel(scoredRounds(view), me !== null, mode === "replay" ? count : 0, advice);
  const tutor = useTutor(props);
  const [memory] = useState(() => new Memory());
  const story = memory.storyUpTo(view, count, props.recent);
  const people = view.players.filter((_, seat) => !seats[seat].bot);
  const hurried = mode !== "replay" && people.length > 0 && people.every(({ taken }) => taken);

  function move(chosen: Move): void {
    show(null);
    tutor.move(chosen);
  }
  function askHint(): void {
    spoilRating(props.gameId!);
    props.askHint!();
  }
  const marks = seats.map(({ mark }) => mark);
  const scene: Scene = {
    view,
    ...playersOf(seats),
    marks,
    me,
    legal,
    story,
    hint,
    advice,
    picked,
    hurried,
    move,
  };
  const passing = useKeepPassing(scene, props);
  const told = story.flatMap((deed) => deed.kind && deed.kind !== "opening" ? [deed] : []);
  const tip = useTip(scene, props.guided, count);
  useStake(props);
  useEffect(() => void (props.live && me !== null && setPlayedRules(view.options.rules)), []);
  // Under the site's bar, a small phone has no room for five collections, a task and the columns' gains.
  useEffect(() => void (exercise && board.current!.scrollIntoView({ block: "nearest" })), []);
  useChoreography(board, count, scene);
  useShortcuts(board, () => panel ? show(null) : pick(null));

  const layout = (
    <div
      class="co-layout"
      data-over={over}
      data-open={panel}
      data-seats={seats.length}
      style={{ "--columns": view.columns.length }}
    >
      {!over && <TopBar scene={scene} panel={panel} show={show}>{exercise?.tools}</TopBar>}
      {over && (
        <Result scene={scene} review={mode === "play" ? props.live?.replay : undefined}>
          <RatingNote {...props} />
        </Result>
      )}
      <div class="co-side">
        <Collections scene={scene} seats={seats} />
        {!over && panel && (
          <Panel scene={scene} panel={panel} show={show}>
            {panel === "coach" && canTutor(props) && <TutorSwitch />}
          </Panel>
        )}
        {!over && !panel && <ScoringCard options={view.options} />}
        {!over && !panel && (
          <ol class="co-log" aria-hidden>
            {told.slice(0, -1).filter(({ kind }) => kind !== "drawn").slice(-LOG_LINES).reverse().map((
              deed,
            ) => <li key={deed.index}>{deedInWords(deed, scene)}</li>)}
          </ol>
        )}
      </div>
      {!over && (
        <div class="co-felt cloth">
          <Guide tip={exercise && !exercise.verdict ? exercise.task : tip} />
          <Columns
            scene={scene}
            pick={(column) => {
              show(null);
              pick(column);
            }}
          />
          <div class="co-dock">
            <Deck scene={scene} />
            {exercise?.verdict || (
              <>
                <Status scene={scene} askHint={props.askHint && askHint} />
                {me !== null && <Actions scene={scene} count={count} repeats={!exercise} passing={passing} />}
              </>
            )}
          </div>
        </div>
      )}
    </div>
  );
  const idle = passing.on || !legal.length;
  const shown = useThrottled(layout, hurried && idle && !over && !story.slice(-1).some(isTaking));
  return (
    <div
      ref={board}
      class="board co"
      data-cloth="coloretto"
      data-mode={mode}
      data-count={count}
      data-idle={idle}
    >
      {shown}
      {tutor.question}
      <Announcements scene={scene} count={count} />
    </div>
  );
}
