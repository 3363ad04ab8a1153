import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "../../board/Announcer.tsx";
import type { BoardProps } from "../../board/board.ts";
import { Glyph } from "../../board/Card.tsx";
import { Guide } from "../../board/Guide.tsx";
import { t } from "../../shared/i18n.ts";
import type { ColorettoView, Move, PublicEvent } from "../../shared/protocol.ts";
import { Actions } from "./Actions.tsx";
import { cardName } from "./cards.ts";
import { useChoreography } from "./choreography.ts";
import { Collections } from "./Collections.tsx";
import { Columns } from "./Columns.tsx";
import { useDoubleTapGuard, useShortcuts } from "./controls.ts";
import { Deck } from "./Deck.tsx";
import { Panel, TopBar, usePanel } from "./Panels.tsx";
import { recapInBrief, recapOf } from "./recap.ts";
import { Result, tieInWords } from "./Result.tsx";
import { ScoringCard } from "./ScoringCard.tsx";
import { deedInWords, inBrief, Memory, roundInWords } from "./story.ts";
import "./table.css";
import { columnOf, isMyTurn, scoredRounds, type Table } from "./table.ts";
import { useTip } from "./tips.ts";
import "./short.css";
import "./wide.css";
import { moveInWords, promptInWords, turnInWords } from "./words.ts";

const LOG_LINES = 10;
const BULB =
  "M12 1.5a7.5 7.5 0 0 1 4.6 13.4c-.7.6-1.1 1.3-1.1 2.1v.5h-7V17c0-.8-.4-1.5-1.1-2.1A7.5 7.5 0 0 1 12 1.5z" +
  "M8.5 19h7v1.5l-2 2h-3l-2-2z";

/** A take that leaves no choice of column, when drawing is out of the question. */
function onlyTake(legal: Move[]): Move | null {
  return new Set(legal.map(columnOf)).size === 1 ? legal[0] : null;
}

/** The picked column, which holds for one position. A suggestion to take a column picks it. */
function usePick(count: number, suggested: Move | null): [number | null, (column: number | null) => void] {
  const [pick, setPick] = useState<{ count: number; column: number | null }>({ count, column: null });
  const hinted = suggested?.type === "place" ? null : columnOf(suggested);
  useLayoutEffect(() => {
    setPick({ count, column: hinted });
  }, [hinted, count]);
  return [pick.count === count ? pick.column : null, (column) => setPick({ count, column })];
}

/** The line above the turn: a hint, or how a round without a score sheet ended, or else the last deed. */
function latestInWords({ view, story, names, me, hint }: Table): string | null {
  if (hint) return t("co-hint-is", { move: moveInWords(hint) });
  const recap = view.options.rules === "classic" && me !== null && !view.players[me].taken;
  const deed = story.findLast(({ kind }) => kind && kind !== "opening");
  return (recap && recapInBrief(recapOf(story, me), names)) ||
    (deed ? deedInWords(inBrief(deed), names) : null);
}

function Status({ table, askHint }: { table: Table; askHint: (() => void) | null }) {
  const ready = table.legal.length > 0;
  return (
    <div class="co-status" data-mine={isMyTurn(table)}>
      <div>
        <p class="co-latest" data-coach={table.hint !== null}>{latestInWords(table)}</p>
        <p class="co-turn">{turnInWords(table)}</p>
        <p id="co-prompt" class="co-prompt">{promptInWords(table)}</p>
      </div>
      {askHint && table.me !== null && (
        <button
          type="button"
          class="button co-ask"
          data-key="KeyH"
          title={t("co-hint")}
          aria-label={t("co-hint")}
          aria-keyshortcuts="H"
          aria-disabled={!ready}
          onClick={ready ? askHint : undefined}
        >
          <Glyph path={BULB} />
        </button>
      )}
    </div>
  );
}

function Announcements({ table, count }: { table: Table; count: number }) {
  const { view, names, story, hint } = table;
  const over = view.phase === "over";
  const placing = isMyTurn(table) && view.drawn && t("co-prompt-place", { card: cardName(view.drawn) });
  const news = [
    view.sheet.length > 0 && !over ? roundInWords(view, names) : "",
    view.last_round && !over ? t("co-last-round") : "",
    hint ? t("co-hint-is", { move: moveInWords(hint) }) : "",
  ];
  const describe = (event: PublicEvent) => deedInWords(story.find((deed) => deed.event === event)!, names);
  return (
    <>
      <Announcer
        count={count}
        recent={story.map(({ event }) => event)}
        describe={describe}
        status={placing || `${turnInWords(table)} ${over && tieInWords(table) || ""}`.trim()}
      />
      <div class="co-news visually-hidden" aria-live="polite">
        {news.map((line, place) => <p key={place}>{line}</p>)}
      </div>
    </>
  );
}

export function Board(props: BoardProps<ColorettoView>) {
  const { view, seats, legal, count, mode } = props;
  const board = useRef<HTMLDivElement>(null);
  const me = mode === "play" ? props.seat : null;
  const hint = props.hint?.move ?? null;
  const over = view.phase === "over";
  const [picked, pick] = usePick(count, hint ?? onlyTake(legal));
  const [panel, show] = usePanel(scoredRounds(view), me !== null, mode === "replay" ? count : 0);
  const [memory] = useState(() => new Memory());
  const story = memory.storyUpTo(view, count, props.recent);
  const people = view.players.filter((_, seat) => !seats[seat].bot);
  const hurried = mode !== "replay" && people.length > 0 && people.every(({ taken }) => taken);

  function move(chosen: Move): void {
    show(null);
    props.move(chosen);
  }
  const names = seats.map(({ name }) => name);
  const table: Table = { view, names, me, legal, story, hint, picked, hurried, move };
  const told = story.flatMap((deed) => deed.kind && deed.kind !== "opening" ? [deed] : []);
  const tip = useTip(table, props.guided, count);
  useChoreography(board, count, table);
  useShortcuts(board, () => panel ? show(null) : pick(null));

  return (
    <div
      ref={board}
      class="board co"
      data-mode={mode}
      data-count={count}
      onClickCapture={useDoubleTapGuard()}
    >
      <div
        class="co-layout"
        data-over={over}
        data-seats={seats.length}
        style={{ "--columns": view.columns.length }}
      >
        {!over && <TopBar table={table} panel={panel} show={show} />}
        {over && <Result table={table} />}
        <div class="co-side">
          <Collections table={table} seats={seats} />
          {!over && panel && <Panel table={table} panel={panel} show={show} />}
          {!over && !panel && <ScoringCard options={view.options} />}
          {!over && !panel && (
            <ol class="co-log" aria-hidden>
              {told.slice(0, -1).filter(({ kind }) => kind !== "drawn").slice(-LOG_LINES).reverse().map((
                deed,
              ) => <li key={deed.index}>{deedInWords(deed, table.names)}</li>)}
            </ol>
          )}
        </div>
        {!over && (
          <div class="co-felt">
            <Guide tip={tip} />
            <Columns
              table={table}
              pick={(column) => {
                show(null);
                pick(column);
              }}
            />
            <div class="co-dock">
              <Deck table={table} />
              <Status table={table} askHint={props.askHint} />
              {me !== null && <Actions table={table} count={count} />}
            </div>
          </div>
        )}
      </div>
      <Announcements table={table} count={count} />
    </div>
  );
}
