// The one screen for saving and restoring, on the site and in the mixer.

import { useEffect, useRef, useState } from "preact/hooks";
import { today } from "../shared/days.ts";
import { saveFile } from "../shared/download.ts";
import { listed, t } from "../shared/i18n.ts";
import type { SavedPart } from "../shared/storage.ts";
import { keepGames, keptIds, wholeGames } from "../site/history/store.ts";
import { askToKeep, isLasting, makeLasting } from "./lasting.ts";
import { addStorage, LARGEST_MB, readSaveFile, saveFileOf, Unopenable } from "./saveFile.ts";
import { savedSeats } from "./seats.ts";
import "./save.css";

export const CATALOG = import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" });

/** Whatever has more than settings to keep says so in a `saved.ts` of its own. */
const parts: SavedPart[] = [
  savedSeats,
  ...Object.values(import.meta.glob<SavedPart[]>("../**/saved.ts", { eager: true, import: "default" }))
    .flat(),
];

/** How much there is of each thing, by its name. */
type Holdings = Record<string, number>;

async function holdings(): Promise<Holdings> {
  const counts = Object.fromEntries(parts.map(({ name, count }) => [name, count()]));
  return { tables: counts.tables, games: (await keptIds()).size, ...counts };
}

function inWords(now: Holdings, before: Holdings = {}): string {
  const gains = Object.entries(now).map(([name, count]) => [name, count - (before[name] ?? 0)] as const);
  return listed(gains.filter(([, count]) => count > 0).map(([name, count]) => t(`held-${name}`, { count })));
}

async function download(): Promise<void> {
  saveFile(`huetable-${today()}.json`, JSON.stringify(saveFileOf(parts, await wholeGames())));
}

/** Whether all of it could be stored. */
async function add(chosen: File): Promise<boolean> {
  if (chosen.size > LARGEST_MB * 1e6) throw new Unopenable("large");
  const file = readSaveFile(new Uint8Array(await chosen.arrayBuffer()), parts);
  const stored = addStorage(file, parts);
  askToKeep();
  return await keepGames(file.games).then(() => stored, () => false);
}

function Lasting() {
  const [lasting, setLasting] = useState<boolean>();
  const [refused, setRefused] = useState(false);
  useEffect(() => void isLasting().then(setLasting), []);
  async function ask(): Promise<void> {
    setLasting(await makeLasting());
    setRefused(true);
  }
  return (
    <>
      <p class="muted" role="status">
        {t(lasting ? "device-lasting" : refused ? "device-refused" : "device-at-risk")}
      </p>
      {lasting === false && !refused && (
        <button type="button" class="button" data-do="keep-storage" onClick={ask}>{t("device-keep")}</button>
      )}
    </>
  );
}

export function SaveScreen({ onOpened }: { onOpened(): void }) {
  const [held, setHeld] = useState<Holdings>();
  const [outcome, setOutcome] = useState<{ text: string; problem: boolean }>();
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => void holdings().then(setHeld), []);

  async function open(input: HTMLInputElement): Promise<void> {
    if (!input.files?.length) return;
    try {
      const [before, whole, after] = [await holdings(), await add(input.files[0]), await holdings()];
      const things = inWords(after, before);
      onOpened();
      setHeld(after);
      setOutcome({
        text: t(!whole ? "save-no-room" : things ? "save-added" : "save-merged", { things }),
        problem: !whole,
      });
    } catch (error) {
      const { reason, part } = error instanceof Unopenable ? error : new Unopenable("unreadable");
      const why = t(`save-error-${reason}`, { part: part && t(`part-${part}`), most: LARGEST_MB });
      setOutcome({ text: t("save-refused", { why }), problem: true });
    }
    input.value = ""; // The same file, once mended, is then a change too.
  }

  const things = held && inWords(held);
  return (
    <>
      <p>
        <b class="held">{things ? t("device-holds", { things }) : held && t("device-empty")}</b>
      </p>
      <p>{t("save-about")}</p>
      <div class="save-buttons">
        <button
          type="button"
          class="button primary"
          data-do="save-device"
          onClick={() => download().catch(() => setOutcome({ text: t("save-failed"), problem: true }))}
        >
          {t("save-download")}
        </button>
        <button type="button" class="button" data-do="open-save" onClick={() => chooser.current!.click()}>
          {t("save-open")}
        </button>
        <input ref={chooser} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      </div>
      <p
        id="save-outcome"
        role="status"
        class={outcome ? outcome.problem ? "problem" : undefined : "visually-hidden"}
      >
        <b>{outcome?.text}</b>
      </p>
      <Lasting />
    </>
  );
}
