import { useEffect } from "preact/hooks";
import { Avatar } from "../../board/Avatar.tsx";
import type { BoardProps } from "../../board/board.ts";
import { Card } from "../../board/Card.tsx";
import { colorName } from "../../board/palette.ts";
import { useSteadyMoves } from "../../board/steady.ts";
import { t, useLanguage } from "../../shared/i18n.ts";
import type { CrowdView } from "../../shared/protocol.ts";
import { lazy, preload } from "../../site/parts/loading.tsx";
import { Appeal } from "../match/Appeal.tsx";
import { ClueForm } from "../match/ClueForm.tsx";
import { useDeck } from "../match/deck.ts";
import { Picker } from "../match/Hand.tsx";
import { PromptCard } from "../match/PromptCard.tsx";
import { offers } from "../match/table.ts";
import { Frame, leads } from "../rounds/Frame.tsx";
import { Roll, Stage, Tally } from "../rounds/People.tsx";
import { placeOf } from "../rounds/room.ts";
import { announcement, asking, type Crowd, tally, tip } from "./narration.ts";
import { Reveal } from "./Reveal.tsx";
import "../match/board.css";
import "../match/stage.css";
import "../match/controls.css";
import "./crowd.css";

const loadEnding = () => import("./Ending.tsx");
const Ending = lazy(loadEnding);

/** What a player does, or has done, in an open round. */
function Turn(crowd: Crowd) {
  const { view, move } = crowd;
  const [[skip], plays] = [offers(crowd, "skip"), offers(crowd, "play")];
  const pass = skip && (
    <button type="button" class="button quiet" data-do="skip" onClick={() => move(skip)}>
      {t(view.phase === "clue" ? "crowd-pass" : "rounds-skip")}
    </button>
  );
  if (view.phase === "clue" && skip) {
    // The leader's own button passes it on too.
    return (
      <>
        <ClueForm table={crowd} />
        {!leads(crowd) && pass}
      </>
    );
  }
  if (view.phase === "clue") {
    return (
      <div class="crowd-played stack">
        <Avatar mark={crowd.seats[view.asker].mark} />
        <p>{asking(crowd)}</p>
      </div>
    );
  }
  if (plays.length) {
    return (
      <Picker
        colors={view.hand}
        about="match-clue"
        label={(color) => t("match-play", { color: colorName(color) })}
        pick={(color) => move({ ...plays[0], color })}
        more={pass}
      />
    );
  }
  return (
    <div class="crowd-played stack">
      {view.mine && <Card color={view.mine} />}
      <p>{t(view.mine ? "crowd-played" : "rounds-skipped")}</p>
      <Roll {...crowd} />
    </div>
  );
}

function Question(crowd: Crowd) {
  const { view, seat, mode } = crowd;
  const prompt = <PromptCard key={`${view.round} ${view.phase}`} table={crowd} row={view.rows.at(-1)!} />;
  if (mode === "play" && seat !== null) {
    return (
      <div class="match">
        <div class="match-main">
          <div class="crowd-question cloth">{prompt}</div>
          <Appeal table={crowd} />
          <Turn key={`${view.round} ${seat}`} {...crowd} />
        </div>
      </div>
    );
  }
  return (
    <Stage>
      <div class="match crowd-question">
        {prompt}
        <Appeal table={crowd} />
      </div>
      <Tally room={crowd} words={view.phase === "clue" ? asking(crowd) : tally(view)} />
    </Stage>
  );
}

export function Board(props: BoardProps<CrowdView>) {
  const { view, seat, seats } = props;
  const players = [...view.scores.keys()];
  const moves = useSteadyMoves(props);
  const crowd: Crowd = {
    ...props,
    ...moves,
    deck: useDeck(useLanguage()),
    turning: null,
    mine: moves.legal.length > 0,
    players,
    names: seats.map(({ name }) => name),
    earned: view.earned,
    place: placeOf(seat, players, view.scores),
  };
  useEffect(() => void (view.earned && preload(loadEnding)), [view.phase]);
  if (view.phase === "prompt") return <div class="board crowd" />;
  return (
    <Frame
      room={crowd}
      note={seat === null
        ? ""
        : view.phase === "play"
        ? tally(view)
        : view.asker === seat
        ? asking(crowd)
        : ""}
      closing={view.phase === "clue" ? t("crowd-next-asker") : undefined}
      tip={tip(crowd)}
      status={announcement(crowd)}
    >
      {view.phase === "over"
        ? <Ending {...crowd} />
        : view.earned
        ? <Reveal key={view.round} {...crowd} />
        : <Question {...crowd} />}
    </Frame>
  );
}
