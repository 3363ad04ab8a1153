import { useState } from "preact/hooks";
import { Avatar } from "../../board/Avatar.tsx";
import { listed, t } from "../../shared/i18n.ts";
import { isTableGame } from "../games.ts";
import { outcomeOf } from "../history/outcome.ts";
import { Button } from "../parts/Button.tsx";
import { isOnDevice, tablePath } from "../routes.ts";
import { shownNames } from "../session/names.ts";
import { unseen } from "../session/news.ts";
import { Notes } from "../session/notes.ts";
import { Entry } from "./Entry.tsx";
import { type Standing, timeLeft } from "./standing.ts";
import { useTables } from "./useTables.ts";

const SHOWN_AT_FIRST = 4;
const FACES = 4;

function stateInWords({ state, summary }: Standing): string {
  if (!summary) return state === "moved" ? t("error-seat_moved") : "";
  const { players, you, awaited, winners } = summary;
  const names = shownNames(players);
  const places = (ids: number[]) => ids.map((id) => players.findIndex((player) => player.id === id));
  const named = (ids: number[]) => places(ids).map((at) => names[at]);
  if (state === "over") {
    return t("standing-over", { outcome: outcomeOf(names, places(winners), places(you)) });
  }
  if (state === "lobby") {
    const notices = unseen(summary.notices, new Notes(summary.code).all.notice);
    const stopped = notices.findLast(({ kind, player }) => kind === "stopped" && !you.includes(player));
    if (stopped) return t("news-stopped", { name: stopped.name });
  }
  if (["lobby", "covered"].includes(state)) return t(`standing-${state}`);
  if (state === "turn" && you.length === 1) return t("your-turn");
  if (state === "turn") {
    return t("standing-turn-of", { name: named(awaited.filter((id) => you.includes(id)))[0] });
  }
  return awaited.length > 2
    ? t("standing-waiting-many", { count: awaited.length })
    : t("standing-waiting", { names: listed(named(awaited)) });
}

/** Those on other devices. If there are none, everyone. */
function Faces({ table: { known, summary } }: { table: Standing }) {
  const players = summary?.players ?? [];
  const all = shownNames(players).map((name, at) => ({ ...players[at], name })).filter(({ left }) => !left);
  const others = all.filter(({ id }) => !summary!.you.includes(id));
  const shown = others.length ? others : all;
  return (
    <span class="entry-line muted">
      <span class="faces">
        {shown.slice(0, FACES).map(({ id, mark }) => <Avatar key={id} mark={mark} />)}
      </span>
      <span translate={false}>{listed(summary ? shown.map(({ name }) => name) : known.names ?? [])}</span>
    </span>
  );
}

function TableEntry({ table }: { table: Standing }) {
  const { known, summary, state, deadline } = table;
  const game = summary?.game ?? known.game;
  const left = deadline && timeLeft(deadline - Date.now());
  return (
    <Entry
      class="known"
      game={game}
      href={tablePath(known.code)}
      calling={state === "turn"}
      title={isTableGame(game) ? t(`game-${game}`) : t("table")}
      aside={isOnDevice(known.code)
        ? <small class="muted">{t("on-this-device")}</small>
        : <bdi class="code muted" translate={false}>{known.code}</bdi>}
    >
      <Faces table={table} />
      <span class="entry-line standing" data-state={state}>
        <span class={state === "turn" ? "tag strong" : undefined}>{stateInWords(table)}</span>
        {left && <time class="muted">{t(`left-${left.unit}`, { count: left.count })}</time>}
      </span>
    </Entry>
  );
}

export function YourTables() {
  const { tables, stale } = useTables();
  const [all, showAll] = useState(false);
  if (!tables.length) return null;
  // No table at which someone is waiting for you is folded away.
  const atFirst = Math.max(
    SHOWN_AT_FIRST,
    tables.findLastIndex(({ state, withOthers }) => state === "turn" && withOthers) + 1,
  );
  return (
    <section class="your-tables">
      <div class="heading">
        <h2>{t("your-tables")}</h2>
        {tables.length > atFirst && (
          <Button
            does="all-tables"
            look="quiet"
            expanded={all}
            onClick={() => showAll(!all)}
          >
            {all ? t("fewer-tables") : t("all-tables", { count: tables.length })}
          </Button>
        )}
      </div>
      {stale && <p class="problem" role="status">{t("tables-stale")}</p>}
      <ul class="entries plain">
        {tables.slice(0, all ? undefined : atFirst).map((table) => (
          <TableEntry key={table.known.code} table={table} />
        ))}
      </ul>
    </section>
  );
}
