import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { play } from "../../board/sound.ts";
import { Refusal } from "../../shared/api.ts";
import { language, t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { useCollecting } from "../history/useCollecting.ts";
import { CodeForm } from "../home/CodeForm.tsx";
import { keepSeat, tokensAt } from "../memory.ts";
import { Bar } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { explain } from "../parts/explain.ts";
import { useModule, Waiting } from "../parts/loading.tsx";
import { notify } from "../parts/Notices.tsx";
import { useTitle } from "../parts/title.ts";
import { go } from "../routes.ts";
import { raiseIfHidden } from "../session/notifications.ts";
import { Session } from "../session/session.ts";
import { useAwakeScreen } from "./awake.ts";
import { Banners } from "./Banners.tsx";
import { Bubbles, ChatButton } from "./Bubbles.tsx";
import { Clock } from "./Clock.tsx";
import { useKeptFocus } from "./focus.ts";
import { Game } from "./Game.tsx";
import { JoinForm } from "./Join.tsx";
import { isLarge } from "./large.ts";
import { Chat, Menu, preloadExtras, Television, WayIn } from "./later.tsx";
import { Lobby } from "./Lobby.tsx";
import "./table.css";

/** A private link carries its token in the fragment, which reaches no server or log. */
function takeSeatFromLink(code: string): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return null;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  keepSeat(code, token);
  return token;
}

function useSession(code: string, tv: boolean): Session {
  const session = useMemo(() => {
    const arrivedWith = takeSeatFromLink(code);
    return new Session(code, { watchOnly: tv, arrivedWith, notify, goHome: () => go("./") });
  }, []);
  useLayoutEffect(() => () => session.links.close(), []);
  // So that whoever gives a clue can see how it will be read.
  const [first] = session.viewpoints;
  useLayoutEffect(() => {
    first?.link.send({ type: "language", language: language() });
  }, [first?.link, first?.link.live.value, language()]);
  return session;
}

function RulesSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const { table, progress } = session.state;
  const [module, waiting] = useModule(manifestOf(table.game).board);
  const seats = progress?.seating.length ?? Math.max(table.next.length, table.min_seats);
  return (
    <Dialog title={t("rules-of", { game: t(`game-${table.game}`) })} onClose={onClose}>
      {module ? <module.Rules options={{ ...table.options, game: table.game }} seats={seats} /> : waiting}
    </Dialog>
  );
}

/** Whether it is the turn of someone on this device, which is made known when it comes. */
function useTurnCall({ viewpoints, state: { table } }: Session): boolean {
  const mayMove = viewpoints.some(({ state }) => state.legal.length > 0);
  const [called, setCalled] = useState(false);
  useLayoutEffect(() => {
    // A board may have made the move already, on its player's standing order.
    const due = mayMove && !viewpoints.some(({ link }) => link.pending.value);
    if (due) play("turn");
    setCalled(due);
    if (due) return raiseIfHidden(t("your-turn"), `${t(`game-${table.game}`)} ${table.code}`, table.code);
  }, [mayMove]);
  return called;
}

function TableScreen({ session }: { session: Session }) {
  const { table, progress } = session.state;
  const [sheet, open] = useState<"rules" | "menu" | null>(null);
  const { chat } = session;
  const chatty = table.house.chat && !session.onDevice;
  const hasMoved = session.viewpoints.some(({ state }) => state.seq > 0);
  useEffect(() => void (hasMoved && preloadExtras()), [hasMoved]);
  useTitle(t(`game-${table.game}`) + (session.onDevice ? "" : ` ${table.code}`), useTurnCall(session));
  useKeptFocus(progress?.deal);
  useCollecting(session);
  useAwakeScreen(table.in_progress && !table.house.slow);
  useLayoutEffect(() => void scrollTo(0, 0), [progress?.deal]);

  return (
    <div
      class={progress ? "table-page" : "table-page cloth"}
      data-cloth={table.game}
      data-chat={chat.open}
      data-version={session.state.version}
      data-live={session.links.live}
    >
      <Bar title={t(`game-${table.game}`)}>
        {table.in_progress && isLarge(table) && session.host && !session.onDevice && (
          <div class="way-in">
            <WayIn code={table.code} />
          </div>
        )}
        <Clock session={session} />
        <Button does="rules" icon="rules" look="quiet" label={t("rules")} onClick={() => open("rules")} />
        {chatty && <ChatButton chat={chat} />}
        <Button does="menu" icon="menu" look="quiet" label={t("menu")} onClick={() => open("menu")} />
      </Bar>
      <main class="table-main">
        <Banners session={session} />
        {progress
          ? <Game key={progress.deal} session={session} />
          : session.hosting.starting.value
          ? <Waiting />
          : <Lobby session={session} />}
      </main>
      {chatty && !chat.open && <Bubbles lines={chat.lines.value} />}
      {chatty && chat.wanted.value !== null && <Chat session={session} />}
      {sheet === "rules" && <RulesSheet session={session} onClose={() => open(null)} />}
      {sheet === "menu" && <Menu session={session} onClose={() => open(null)} />}
    </div>
  );
}

function Doorstep({ session, tv }: { session: Session; tv: boolean }) {
  const { code, links: { refusal, failing } } = session;
  // A table with no room for another watcher may still have a seat.
  const mayJoin = refusal === "server_full" && !tv && !tokensAt(code).length;
  useTitle(code);
  return (
    <>
      <Bar title={t("huetable")} />
      <main class="doorstep stack">
        {refusal || failing
          ? (
            <p class="problem" role="alert">
              {mayJoin ? t("no-room-to-watch") : explain(refusal && new Refusal(refusal))}
            </p>
          )
          : <Waiting />}
        {mayJoin && <JoinForm session={session} />}
        {refusal === "no_table" && !session.onDevice && (
          <>
            <p class="muted">{t("no-table-help", { code })}</p>
            <CodeForm />
          </>
        )}
        {refusal && <a class={mayJoin ? "button" : "button primary"} href="./">{t("to-games")}</a>}
      </main>
    </>
  );
}

export function TablePage({ code, tv }: { code: string; tv: boolean }) {
  const session = useSession(code, tv);
  const { refusal } = session.links;
  const lost = refusal === "no_table" || refusal === "table_damaged";
  if (lost || !session.viewpoints.length) return <Doorstep session={session} tv={tv} />;
  return tv ? <Television session={session} /> : <TableScreen session={session} />;
}
