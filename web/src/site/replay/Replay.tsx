// The replay page: a finished game of the table in its address, or a record from a file.

import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../shared/api.ts";
import { GAMES } from "../../shared/declared.ts";
import { saveFile } from "../../shared/download.ts";
import { language, needMessages, t } from "../../shared/i18n.ts";
import { tablePath } from "../routes.ts";
import { type Game, openGame } from "./game.ts";
import { gamesAtTable, keepOpen, keptOpen, recordAtTable, recordsInFile, Unopened } from "./records.ts";
import "./replay.css";
import { namesIn, Viewer } from "./Viewer.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

const EXPLAINED = [
  "empty",
  "unreadable",
  "offline",
  "no_board",
  "too_large",
  "newer_format",
  "no_table",
  "no_record",
];
const REASONS: Partial<Record<string, string>> = {
  ...Object.fromEntries(EXPLAINED.map((code) => [code, code.replace("_", "-")])),
  malformed: "malformed",
  unknown_game: "unknown-game",
  table_damaged: "no-table",
  not_found: "no-table",
  rate_limited: "busy",
  server_full: "busy",
  store_unavailable: "busy",
};

function Problem({ problem: { code, details: { event = null, message, game } } }: { problem: Unopened }) {
  const reason = event === null ? REASONS[code] ?? "options" : "event";
  // The server's own words name the field at fault, but are in English only.
  const detailed = ["event", "options", "malformed"].includes(reason) && language() === "en";
  return (
    <p class="replay-problem" role="alert">
      <b>{t(`replay-error-${reason}`, { event: (event ?? 0) + 1, game: game ? t(`game-${game}`) : "" })}</b>
      {detailed && <small>{message}</small>}
    </p>
  );
}

/** Only the newest request counts, and one that fails leaves the game on show where it is. */
function useOpening() {
  const [game, setGame] = useState<Game | null>(null);
  const [state, setState] = useState<Unopened | "opening" | null>(null);
  const newest = useRef(0);

  async function open(task: (isNewest: () => boolean) => Promise<Game>): Promise<void> {
    const request = ++newest.current;
    const isNewest = () => request === newest.current;
    setState("opening");
    const outcome = await task(isNewest).catch((error) =>
      error instanceof Unopened
        ? error
        : error instanceof Refusal
        ? new Unopened(error.code, error.answer)
        : new Unopened("offline")
    );
    if (!isNewest()) return;
    setState(outcome instanceof Unopened ? outcome : null);
    if (!(outcome instanceof Unopened)) setGame(outcome);
  }
  return { game, state, open };
}

function useDroppedFile(take: (file: File) => void): void {
  useEffect(() => {
    function dragged(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    }
    const stop = new AbortController();
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, dragged, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
}

const identities = new WeakMap<Blob, symbol>();

/** A key under which a record keeps its position when it is seen from another seat. */
function keyOf(record: Blob): symbol {
  if (!identities.has(record)) identities.set(record, Symbol());
  return identities.get(record)!;
}

/** Where the game on show comes from: a file, or a table. */
interface Source {
  /** How many games it has, and which of them this is, from 0. */
  games: number;
  which: number;
  file?: Blob;
  /** The reader's own seat. */
  player?: number;
}

function numberIn(query: URLSearchParams, name: string): number | undefined {
  return /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
}

export default function Replay() {
  const query = new URLSearchParams(location.search);
  const table = query.get("table");
  const [tableStands, setTableStands] = useState(false);
  const [{ games, which, file, player }, setSource] = useState<Source>({ games: 0, which: 0 });
  const { game, state, open } = useOpening();
  const [asked, setAsked] = useState(0);
  const chooser = useRef<HTMLInputElement>(null);

  function openFile(file: Blob, which = 0): void {
    open(async (isNewest) => {
      const records = await recordsInFile(file);
      if (isNewest()) setSource({ games: records.length, which, file });
      const opened = await openGame(records[which]);
      const bytes = await file.arrayBuffer();
      if (isNewest()) keepOpen(bytes, which);
      return opened;
    });
  }
  /** The game that the address names, or else the table's last. */
  function openFromTable(): void {
    open(async (isNewest) => {
      const games = await gamesAtTable(table!);
      setTableStands(games !== undefined);
      const number = numberIn(query, "game") || games;
      const { record, player = numberIn(query, "player") } = await recordAtTable(table!, number);
      if (isNewest()) setSource({ games: games ?? 0, which: (number ?? 1) - 1, player });
      return openGame(record);
    });
  }
  function choose(which: number): void {
    if (file) return openFile(file, which);
    query.set("game", String(which + 1));
    query.delete("player"); // Seats change from game to game.
    history.replaceState(history.state, "", `replay?${query}`);
    openFromTable();
  }
  useEffect(() => {
    const kept = keptOpen();
    if (kept) openFile(kept.file, kept.which);
    else if (table) openFromTable();
    if (kept && table) gamesAtTable(table).then((games) => setTableStands(games !== undefined));
  }, []);
  useDroppedFile(openFile);

  function chosen(input: HTMLInputElement): void {
    if (input.files?.length) openFile(input.files[0]);
    input.value = ""; // The same file, once mended, is then a change too.
  }
  function download({ record, replay }: Game): void {
    saveFile(`huetable-${replay.game}-${new Date().toLocaleDateString("sv")}.json`, record);
  }

  return (
    <div class="replay" data-open={game !== null}>
      <div class="replay-head">
        <h1>{game ? t("replay-of", { game: t(`game-${game.name}`) }) : t("replay-title")}</h1>
        {!game && <p class="muted">{t("replay-intro")}</p>}
        <div class="replay-tools">
          {game?.Review && game.replay.frames.length > 1 && (
            <button
              type="button"
              class="button primary"
              onClick={() => setAsked(asked + 1)}
            >
              {t("replay-review")}
            </button>
          )}
          {tableStands && <a class="button" href={tablePath(table!)}>{t("replay-to-table")}</a>}
          {game && (
            <button type="button" class="button" onClick={() => download(game)}>
              {t("replay-download")}
            </button>
          )}
          <button
            type="button"
            class={game ? "button" : "button primary"}
            onClick={() => chooser.current!.click()}
          >
            {t("replay-open")}
          </button>
          <input ref={chooser} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
          {games > 1 && (
            <select
              value={which}
              aria-label={t("replay-which")}
              onChange={({ currentTarget: { selectedIndex } }) => choose(selectedIndex)}
            >
              {Array.from({ length: games }, (_, at) => (
                <option key={at} value={at}>
                  {t("replay-game-of", { game: at + 1, games })}
                </option>
              ))}
            </select>
          )}
          {game && GAMES[game.name].secrets && (
            <select
              key={keyOf(game.record)}
              aria-label={t("replay-whose-hand")}
              onChange={({ currentTarget: { selectedIndex: at } }) =>
                open(() => openGame(game.record, at ? at - 1 : null))}
            >
              <option>{t("replay-no-hand")}</option>
              {namesIn(game.replay).map((name, seat) => (
                <option key={seat}>{t("replay-hand-of", { name })}</option>
              ))}
            </select>
          )}
        </div>
        <p class={game ? "visually-hidden" : "muted"} role="status">
          {state === "opening" && t("replay-opening")}
        </p>
        {state instanceof Unopened && <Problem problem={state} />}
      </div>
      {game && (
        <Viewer
          key={keyOf(game.record)}
          game={game}
          asked={asked}
          player={player !== undefined && player < game.replay.seats ? player : null}
        />
      )}
    </div>
  );
}
