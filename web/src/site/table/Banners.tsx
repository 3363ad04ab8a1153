// What a player must know before anything else on the page makes sense.

import { useEffect, useRef } from "preact/hooks";
import { Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { PlayerInfo } from "../../shared/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { go, tablePath } from "../routes.ts";
import { standInOf } from "../session/house.ts";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";
import { hasLearned } from "./guided.ts";
import { Watching } from "./Join.tsx";
import { isLarge } from "./large.ts";
import { ClaimsAsked, Learned, Slow } from "./later.tsx";

export function Connection({ session }: { session: Session }) {
  const { failing, refusal } = session.links;
  return (
    <div class="connection" role="status">
      {failing && <p>{refusal ? explain(new Refusal(refusal)) : t("reconnecting")}</p>}
    </div>
  );
}

/** Tells the board, which fills the screen, how much of it the banners take. */
function useMeasured() {
  const banners = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = banners.current!;
    const tell = () => box.parentElement?.style.setProperty("--banners", `${box.offsetHeight}px`);
    const observer = new ResizeObserver(() => requestAnimationFrame(tell));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return banners;
}

/** A page cannot tell a television from a desktop, so it asks wherever there is room for the big-screen view. */
function BigScreenOffer({ code }: { code: string }) {
  return (
    <Banner kind="big-screen" text={t("big-screen-offer")}>
      <Button does="become-tv" icon="screen" onClick={() => go(`${tablePath(code)}?tv`)}>
        {t("big-screen")}
      </Button>
    </Banner>
  );
}

/** What has become of this device's seats without their players' doing. */
function OwnSeats({ session }: { session: Session }) {
  const { table, progress } = session.state;
  const { peopleHere, seats } = session;
  const timedOut = peopleHere.filter(({ id }) =>
    table.in_progress && progress!.missed?.includes(progress!.seating.indexOf(id))
  );
  return (
    <>
      {timedOut.map(({ id, name }) => (
        <Banner
          key={id}
          kind="timed-out"
          text={t(peopleHere.length > 1 ? "timed-out-named" : "timed-out", { name, ...standInOf(table) })}
        />
      ))}
      {seats.moved.map(({ id, name, stamp }) => (
        <Banner key={`moved ${id}`} kind="moved" text={t("moved", { name })}>
          <Button
            does="give-up"
            look="primary"
            onClick={() =>
              session.seats.giveUp(id)}
          >
            {t("give-up")}
          </Button>
          <Button
            does="keep-seat"
            onClick={() =>
              seats.keep(id, stamp!)}
          >
            {t("keep-seat")}
          </Button>
        </Banner>
      ))}
    </>
  );
}

/** When those on this device who have no seat will get one. */
function SittingOut({ session }: { session: Session }) {
  const { line, next, in_progress } = session.state.table;
  const queue = line.filter(({ id }) => !next.includes(id));
  function inWords(player: PlayerInfo): string {
    if (player.resting) return t("out-resting");
    // Who plays next is known only once this game has counted.
    if (in_progress) return t("out-playing", { place: line.indexOf(player) + 1 });
    return next.includes(player.id) ? t("out-next") : t("out-in-line", { place: queue.indexOf(player) + 1 });
  }
  return (
    <>
      {line.filter(({ id }) => session.viewpointOf(id)).map((player) => {
        const { id, name, resting } = player;
        const text = inWords(player);
        return (
          <Banner
            key={id}
            kind="sitting-out"
            text={session.peopleHere.length > 1 ? t("out-named", { name, text }) : text}
          >
            {resting && (
              <Button does="play-again" onClick={() => session.seats.sitOut(id, false)}>
                {t("count-me-in")}
              </Button>
            )}
          </Banner>
        );
      })}
    </>
  );
}

export function Banners({ session }: { session: Session }) {
  const { table, progress } = session.state;
  const { host, peopleHere, members } = session;
  const awaited = progress?.waiting.map((seat) => progress.seating[seat]) ?? [];
  const missed = members.filter((player) => awaited.includes(player.id) && session.isMissed(player));
  // In mid-game, those with a seat come first for an absent host's role.
  const present = table.in_progress ? session.seated.filter((one) => !one.bot && session.isOnline(one)) : [];
  const heir = (present.length ? present : peopleHere).find(({ id }) => session.viewpointOf(id));
  return (
    <>
      <Connection session={session} />
      <div ref={useMeasured()} class="banners" aria-live="polite">
        {!peopleHere.length && progress && <Watching session={session} />}
        {session.state.you === null && <BigScreenOffer code={table.code} />}
        {hasLearned(session) && <Learned session={session} />}
        {session.claiming.asked.length > 0 && <ClaimsAsked session={session} />}
        <SittingOut session={session} />
        <OwnSeats session={session} />
        {table.house.slow && <Slow session={session} />}
        {session.presence.value?.host_away && heir && !host &&
          (!table.in_progress || missed.length > 0) && (
          <Banner kind="host-away" text={t("host-away")}>
            <Button
              does="become-host"
              onClick={() => session.send({ type: "host", player: heir.id }, session.viewpointOf(heir.id))}
            >
              {t("become-host")}
            </Button>
          </Banner>
        )}
        {session.links.live && !isLarge(table) &&
          missed.filter(({ id }) => !session.viewpointOf(id)).map(({ id, name }) => (
            <Banner key={id} kind="missed" text={t("missed", { name })}>
              {host && (
                <Button
                  does="cover"
                  onClick={() => session.send({ type: "cover", player: id })}
                >
                  {t("cover", standInOf(table))}
                </Button>
              )}
            </Banner>
          ))}
      </div>
    </>
  );
}
