import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "../../board/Announcer.tsx";
import type { BoardProps } from "../../board/board.ts";
import { prefersStillness } from "../../board/motion.ts";
import { useSteadyMoves } from "../../board/steady.ts";
import { t, useLanguage } from "../../shared/i18n.ts";
import { lazy, preload } from "../../site/parts/loading.tsx";
import { Appeal } from "./Appeal.tsx";
import { ClueForm } from "./ClueForm.tsx";
import { useDeck } from "./deck.ts";
import { endingInWords } from "./ending.ts";
import { Hand } from "./Hand.tsx";
import { LastRow, Ledger, Removed } from "./Ledger.tsx";
import { announce, latest, outcome, result, status } from "./narration.ts";
import { dueVote, PlayAlong } from "./PlayAlong.tsx";
import { Room } from "./Room.tsx";
import { useSounds } from "./sounds.ts";
import { Stage } from "./Stage.tsx";
import { useStaging } from "./staging.ts";
import { Scoreboard, Standings } from "./Standings.tsx";
import { SwapForm } from "./SwapForm.tsx";
import { faceUp, inMyLanguage, isLong, offers, type WordTable, type WordView } from "./table.ts";
import { useVoting, type Voting } from "./votes.ts";
import "./board.css";
import "./row.css";
import "./stage.css";
import "./controls.css";
import "./room.css";
import "./side.css";

const loadFinale = () => import("./Finale.tsx");
const Finale = lazy(loadFinale);
const Tips = lazy(() => import("./Tips.tsx"));
const OnTelevision = lazy<BoardProps<WordView>>(async () => {
  await import("./television.css");
  return { default: AnyBoard };
});

/** When the control in focus goes, focus moves to the heading, from which the next one is a Tab away. */
function useFocusRescue(root: RefObject<HTMLElement | null>, heading: RefObject<HTMLElement | null>): void {
  const focused = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) heading.current?.focus();
  });
}

function RevealButton({ table }: { table: WordTable }) {
  const clue = inMyLanguage(table, table.view.rows[faceUp(table.view).length]);
  const [reveal] = offers(table, "reveal");
  return (
    <div class="match-actions" data-sticky="true">
      <button type="button" name="reveal" class="button primary" onClick={() => table.move(reveal)}>
        {t("match-reveal", { clue })}
      </button>
    </div>
  );
}

/** The middle of the table, and what this player does there. */
function Middle({ table, voting, skip }: { table: WordTable; voting: Voting; skip(): void }) {
  const { view, mine, turning } = table;
  if (view.phase === "over") return <Finale table={table} />;
  const master = view.game === "master" ? { ...table, view } : null;
  const swapping = master && mine && view.phase === "swap";
  // Neither a half-typed clue nor a lifted card outlasts its question, or passes to the next player.
  const moment = `${table.seat} ${view.rows.length}`;
  return (
    <>
      {swapping ? <LastRow table={table} /> : master && <Scoreboard table={master} />}
      {!swapping && <Stage table={table} />}
      {table.guided && table.mode === "play" && <Tips table={table} />}
      {turning && table.mode === "play" && (
        <button type="button" class="button quiet match-skip" onClick={skip}>{t("match-skip")}</button>
      )}
      <Appeal table={table} />
      <PlayAlong table={table} voting={voting} />
      {swapping && <SwapForm key={`swap ${moment}`} table={master} />}
      {mine && view.phase === "clue" && <ClueForm key={`clue ${moment}`} table={table} />}
      {mine && view.phase === "reveal" && <RevealButton table={table} />}
      {view.hand.length > 0 && (master || view.phase !== "reveal") && dueVote(table, voting) === undefined &&
        <Hand key={`hand ${moment}`} table={table} />}
    </>
  );
}

function Side({ table }: { table: WordTable }) {
  const { view } = table;
  if (view.phase === "over") return view.game === "master" ? <Ledger table={table} /> : null;
  return (
    <>
      {view.game === "master" && <Standings table={{ ...table, view }} />}
      {view.game === "master" && table.mode !== "tv" && view.rows.at(-1)?.cards === null && (
        <LastRow table={table} />
      )}
      <Ledger table={table} />
      {view.game === "match" && <Removed colors={view.removed} />}
    </>
  );
}

export function Board(props: BoardProps<WordView>) {
  return props.mode === "tv" ? <OnTelevision {...props} /> : <AnyBoard {...props} />;
}

function AnyBoard(props: BoardProps<WordView>) {
  const deck = useDeck(useLanguage());
  const { view, turning, behind, skip } = useStaging(
    props.view,
    props.mode !== "replay" && !prefersStillness(),
  );
  const moves = useSteadyMoves(props);
  const mine = props.mode === "play" && moves.legal.length > 0 && !behind;
  const [root, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  /** A phone may have scrolled down to the hand, and what follows the move happens at the top. */
  function move(...chosen: Parameters<WordTable["move"]>): void {
    moves.move(...chosen);
    heading.current?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  }
  const table: WordTable = { ...props, legal: moves.legal, move, view, turning, deck, mine };
  const voting = useVoting(props, behind);
  useFocusRescue(root, heading);
  useSounds(table);
  const revealing = faceUp(props.view).length > 0;
  useEffect(() => void (revealing && preload(loadFinale)), [revealing]);

  const over = view.phase === "over";
  return (
    <div
      ref={root}
      class="board match"
      data-game={view.game}
      data-cloth={view.game}
      data-mode={props.mode}
      data-phase={view.phase}
      data-spotlight={props.mode === "tv" && view.phase === "reveal" ? "" : undefined}
      data-long={isLong(view)}
      data-suspense={turning ? "" : undefined}
    >
      <div class="match-status" data-mine={mine}>
        <h2 ref={heading} tabIndex={-1}>{status(table)}</h2>
        <p>{over ? result(table)[1] : latest(table)}</p>
      </div>
      <div class="match-main">
        <Middle table={table} voting={voting} skip={skip} />
      </div>
      <div class="match-side">
        <Room table={table} voting={voting} />
        <Side table={table} />
      </div>
      <Announcer
        count={props.count}
        recent={props.recent}
        describe={(event) => announce({ ...table, view: props.view }, event)}
        outcomes={faceUp(view).map((row) => outcome(table, row))}
        status={over ? endingInWords(table) : mine ? status(table) : undefined}
      />
    </div>
  );
}
