import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewProps } from "../../board/board.ts";
import { withStandIns } from "../../board/subjects.ts";
import { prefersStillness } from "../../board/motion.ts";
import { Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { Replay } from "../../shared/protocol.ts";
import { isNameless, shownNames } from "../session/names.ts";
import type { Game } from "./game.ts";
import { Transport } from "./Transport.tsx";

const STEP_MS = 1300;

interface Position {
  step: number;
  /** Grows with every jump. The board then starts anew, as only a step forward has motion to explain it. */
  cut: number;
  /** What the review has put in the place of the replay. */
  exercise?: ComponentChildren;
}

export function namesIn({ names, seats, bot_seats }: Replay): string[] {
  return shownNames(Array.from({ length: seats }, (_, seat) => ({
    name: names?.[seat]?.trim() || t("replay-seat", { seat: seat + 1 }),
    bot: Boolean(bot_seats?.includes(seat)),
  })));
}

interface Props extends Pick<ReviewProps, "asked" | "player"> {
  game: Game;
}

export function Viewer(
  { game: { record, replay, seat, Board, Review }, asked, player }: Props,
) {
  const { frames } = replay;
  const last = frames.length - 1;
  const [{ step, cut, exercise }, setPosition] = useState<Position>({ step: 0, cut: 0 });
  const [playing, setPlaying] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const frame = frames[step];
  const names = namesIn(replay);
  const nameless = player !== null && isNameless(names[player]) ? player : undefined;
  const events = frames.slice(0, step + 1).flatMap(({ events }) => events);

  function moveTo(wanted: number, exercise?: ComponentChildren): void {
    const to = Math.max(0, Math.min(wanted, last));
    setPosition(({ step, cut }) => ({
      step: to,
      cut: to === step || to === step + 1 ? cut : cut + 1,
      exercise,
    }));
  }
  function showStage(): void {
    stage.current!.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  }
  /** The first use of the controls scrolls past the heading. After that the page stays where the reader puts it. */
  function reveal(): void {
    if (step === 0 && cut === 0) showStage();
  }
  function goTo(wanted: number, exercise?: ComponentChildren): void {
    setPlaying(false);
    moveTo(wanted, exercise);
  }
  function play(on: boolean): void {
    if (on) moveTo(step === last ? 0 : step + 1);
    setPlaying(on);
    reveal();
  }
  function show(count: number, exercise?: ComponentChildren): void {
    goTo(frames.findLastIndex((frame) => frame.count <= count), exercise);
    if (exercise) showStage();
  }
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => moveTo(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  return (
    <>
      <div ref={stage} class="replay-stage" data-step={step}>
        {exercise ?? (
          <>
            <Board
              key={cut}
              mode="replay"
              view={frame.view}
              past={frames.slice(0, step).map(({ view }) => view)}
              options={replay.options ?? {}}
              seat={seat}
              seats={names.map((name, mark) => ({
                name,
                mark,
                bot: false,
                online: true,
                nameless: mark === nameless,
              }))}
              waiting={frame.waiting}
              legal={[]}
              move={() => {}}
              count={frame.count}
              recent={withStandIns(events, frame.count, replay.stand_ins)}
              translations={replay.translations ?? {}}
              rowTranslations={replay.row_translations}
              guessed={[]}
              guided={false}
              hint={null}
              askHint={null}
              ask={() => Promise.reject(new Refusal("no_game"))}
            />
            <Transport
              step={step}
              last={last}
              playing={playing}
              goTo={(to) => {
                goTo(to);
                reveal();
              }}
              setPlaying={play}
            />
          </>
        )}
      </div>
      {Review && last > 0 && (
        <Review
          record={record}
          replay={replay}
          player={player}
          nameless={nameless}
          names={names}
          count={frame.count}
          asked={asked}
          onShow={show}
        />
      )}
    </>
  );
}
