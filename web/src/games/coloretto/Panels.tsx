// The score sheet, the deck's contents and the coach's advice. None is modal: the columns and the buttons stay in reach.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "../../board/Card.tsx";
import { t } from "../../shared/i18n.ts";
import type { Advice } from "../../shared/protocol.ts";
import { HOURGLASS } from "./art.tsx";
import { Choices } from "./coach/Choices.tsx";
import { DeckContents } from "./Deck.tsx";
import { Meanwhile } from "./Meanwhile.tsx";
import { ScoringCard } from "./ScoringCard.tsx";
import { Sheet } from "./Sheet.tsx";
import { deckSize, type Scene } from "./scene.ts";

/** `round` is the score sheet, when a round's end has opened it. */
type PanelName = "sheet" | "round" | "deck" | "coach" | null;

const ONLOOKERS_READ_MS = 10_000;
const CROSS = "M5 3.4l7 7 7-7L20.6 5l-7 7 7 7-1.6 1.6-7-7-7 7L3.4 19l7-7-7-7z";

/**
 * Opens the coach's panel with new advice, and the sheet when a round ends. The sheet closes by itself for those
 * who make no move, and at a replay's next `step`.
 */
export function usePanel(
  rounds: number,
  playing: boolean,
  step: number,
  advice: Advice | null,
): [PanelName, (panel: PanelName) => void] {
  const [panel, setPanel] = useState<PanelName>(null);
  const seen = useRef(rounds);
  useLayoutEffect(() => {
    if (rounds !== seen.current) setPanel(rounds > seen.current ? "round" : null);
    else setPanel((open) => open === "round" ? null : open);
    seen.current = rounds;
  }, [rounds, step]);
  useLayoutEffect(() => setPanel((open) => advice ? "coach" : open === "coach" ? null : open), [advice]);
  useEffect(() => {
    if (panel !== "round" || playing) return;
    const timer = setTimeout(() => setPanel(null), ONLOOKERS_READ_MS);
    return () => clearTimeout(timer);
  }, [panel, playing, rounds]);
  return [panel, setPanel];
}

interface Props {
  scene: Scene;
  panel: PanelName;
  show(panel: PanelName): void;
  children: ComponentChildren;
}

export function TopBar({ scene: { view }, panel, show, children }: Props) {
  const { round, rounds } = view;
  const toggle = (name: PanelName, shortcut: string, open: boolean, label: string) => (
    <button
      type="button"
      class="button quiet"
      data-panel={name}
      data-key={`Key${shortcut}`}
      aria-keyshortcuts={shortcut}
      aria-expanded={open}
      onClick={() => show(open ? null : name)}
    >
      {label}
    </button>
  );
  return (
    <div class="co-top">
      <h2 class="co-round">
        {rounds ? t("co-round-of", { round, rounds }) : t("co-round", { round })}
        {view.last_round && (
          <span class="co-flag" title={t("co-last-round")}>
            <Glyph path={HOURGLASS} />
            <span>{t("co-last-round")}</span>
          </span>
        )}
      </h2>
      {toggle("deck", "C", panel === "deck", t("co-deck"))}
      {toggle("sheet", "S", panel === "sheet" || panel === "round", t("co-scores"))}
      {children}
    </div>
  );
}

export function Panel({ scene, panel, show, children }: Props) {
  const { view, advice, names } = scene;
  const title = panel === "coach"
    ? t("co-advice")
    : panel === "deck"
    ? t("co-deck-holds", { count: deckSize(view) })
    : panel === "round"
    ? t("co-after-round", { round: view.sheet.length })
    : t("co-sheet");

  function close(event: MouseEvent): void {
    const board = (event.currentTarget as Element).closest(".co")!;
    board.querySelector<HTMLElement>('[data-panel][aria-expanded="true"], .co-ask')?.focus();
    show(null);
  }
  return (
    <section
      class="co-panel co-paper"
      data-name={panel}
      aria-label={title}
      tabIndex={0}
    >
      <h3>{title}</h3>
      <button type="button" class="button quiet co-close" aria-label={t("co-close")} onClick={close}>
        <Glyph path={CROSS} />
      </button>
      {panel === "round" && <Meanwhile scene={scene} />}
      {(panel === "round" || panel === "sheet") && <Sheet scene={scene} />}
      {panel === "deck" && <DeckContents view={view} />}
      {panel === "coach" && advice && <Choices advice={advice} names={names} />}
      {panel === "sheet" && <ScoringCard options={view.options} />}
      {children}
    </section>
  );
}
