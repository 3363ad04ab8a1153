import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "../board/Announcer.tsx";
import type { BoardProps } from "../board/board.ts";
import { Guide } from "../board/Guide.tsx";
import { prefersStillness } from "../board/motion.ts";
import { t, useLanguage } from "../shared/i18n.ts";
import type { Move } from "../shared/protocol.ts";
import { ClueForm } from "./ClueForm.tsx";
import { useDeck } from "./deck.ts";
import { Hand } from "./Hand.tsx";
import { LastRow, Ledger, Removed } from "./Ledger.tsx";
import { describe, latest, outcome, result, status, tip } from "./narration.ts";
import { useSounds } from "./sounds.ts";
import { Stage } from "./Stage.tsx";
import { useStaging } from "./staging.ts";
import { Standings } from "./Standings.tsx";
import { SwapForm } from "./SwapForm.tsx";
import { faceUp, inMyLanguage, offers, type Table, type WordView } from "./table.ts";
import "./board.css";
import "./stage.css";
import "./controls.css";
import "./side.css";

/** Controls stay in place while a move is on its way, in case it is refused, but send nothing more. */
function useSteadyMoves({ legal, move, count, seat }: BoardProps): Pick<BoardProps, "legal" | "move"> {
  const last = useRef({ legal, count, seat });
  if (legal.length || count !== last.current.count || seat !== last.current.seat) {
    last.current = { legal, count, seat };
  }
  return { legal: last.current.legal, move: (chosen: Move) => legal.length && move(chosen) };
}

/** When the control in focus goes, focus moves to the heading, from which the next one is a Tab away. */
function useFocusRescue(root: RefObject<HTMLElement | null>, heading: RefObject<HTMLElement | null>): void {
  const focused = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) heading.current?.focus();
  });
}

function Turn({ table }: { table: Table }) {
  const { view } = table;
  if (!table.mine) return null;
  if (view.phase === "clue") return <ClueForm table={table} />;
  if (view.game === "master" && view.phase === "swap") return <SwapForm table={{ ...table, view }} />;
  if (view.phase !== "reveal") return null;
  const clue = inMyLanguage(table, view.rows[faceUp(view).length].clue ?? "");
  return (
    <div class="match-actions">
      <button type="button" class="button primary" onClick={() => table.move(offers(table, "reveal")[0])}>
        {t("match-reveal", { clue })}
      </button>
    </div>
  );
}

export function Board(props: BoardProps<WordView>) {
  const deck = useDeck(useLanguage());
  const { view, turning, behind, skip } = useStaging(
    props.view,
    props.mode !== "replay" && !prefersStillness(),
  );
  const moves = useSteadyMoves(props);
  const mine = props.mode === "play" && moves.legal.length > 0 && !behind;
  const table: Table = { ...props, ...moves, view, turning, deck, mine };
  const [root, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  useFocusRescue(root, heading);
  useSounds(table);

  const over = view.phase === "over";
  const moment = `${props.seat} ${view.rows.length}`;
  const handMatters = !over && (view.game === "master" || view.phase !== "reveal");
  return (
    <div
      ref={root}
      class="match"
      data-game={view.game}
      data-mode={props.mode}
      data-phase={view.phase}
      data-suspense={turning ? "" : undefined}
    >
      <div class="match-status" data-mine={mine}>
        <h2 ref={heading} tabIndex={-1}>{status(table)}</h2>
        <p>{over ? result(table)[1] : latest(table)}</p>
      </div>
      <div class="match-main">
        {view.game === "master" && <LastRow table={table} />}
        <Stage table={table} />
        {props.guided && props.mode === "play" && <Guide tip={tip(table)} points={mine ? "down" : "up"} />}
        {turning && props.mode === "play" && (
          <button type="button" class="button quiet match-skip" onClick={skip}>{t("match-skip")}</button>
        )}
        <Turn key={`turn ${moment}`} table={table} />
        {handMatters && view.hand.length > 0 && <Hand key={`hand ${moment}`} table={table} />}
      </div>
      <div class="match-side">
        {view.game === "master" && <Standings table={{ ...table, view }} />}
        <Ledger table={table} />
        {view.game === "match" && <Removed colors={view.removed} />}
      </div>
      <Announcer
        count={props.count}
        recent={props.recent}
        describe={(event) => describe({ ...table, view: props.view }, event)}
        outcomes={faceUp(view).map((row) => outcome(table, row))}
        status={over ? result(table).join(" ") : mine ? status(table) : undefined}
      />
    </div>
  );
}
