// The big screen: what everyone may see, and the way in. Phones are the hands.

import { t } from "../../shared/i18n.ts";
import { useSiteAddress } from "../../shared/phones/address.ts";
import { QrCode } from "../../shared/QrCode.tsx";
import { manifestOf } from "../games.ts";
import { Bar, Comfort } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { useTitle } from "../parts/title.ts";
import { tablePath } from "../routes.ts";
import type { Session } from "../session/session.ts";
import { useAwakeScreen } from "./awake.ts";
import { Connection } from "./Banners.tsx";
import { Bubbles } from "./Bubbles.tsx";
import { Clock } from "./Clock.tsx";
import { Game } from "./Game.tsx";
import { Gathering } from "./Gathering.tsx";
import { NextUp, Scoreboard } from "./later.tsx";
import { PhonesNote } from "./PhonesNote.tsx";
import { Bench } from "./Players.tsx";
import { hasStandings } from "./ranking.ts";
import { TableCode } from "./TableCode.tsx";
import "./television.css";
import WayIn from "./WayIn.tsx";

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
    .catch(() => {});
}

export default function Television({ session }: { session: Session }) {
  const { table, progress, over } = session.state;
  const site = useSiteAddress();
  const game = t(`game-${table.game}`);
  const along = table.in_progress && manifestOf(table.game).playAlong && table.house.play_along;
  const scored = hasStandings(session.members);
  useAwakeScreen(true);
  useTitle(`${game} ${table.code}`);
  return (
    <div
      class={progress ? "tv" : "tv cloth"}
      data-cloth={table.game}
      data-playing={progress !== null}
      data-over={over}
      data-version={session.state.version}
      data-live={session.links.live}
    >
      <Bar title={game}>
        <TableCode code={table.code} />
        <Clock session={session} />
        <Comfort />
        {document.fullscreenEnabled && (
          <Button
            does="full-screen"
            icon="expand"
            look="quiet"
            label={t("full-screen")}
            onClick={toggleFullScreen}
          />
        )}
      </Bar>
      <Connection session={session} />
      <main class="tv-main">
        {progress
          ? <Game key={progress.deal} session={session} tv />
          : (
            <div class="tv-gathering" data-scored={scored}>
              {scored && <Scoreboard session={session} most={20} />}
              <Gathering session={session} compact={scored} />
              {table.line.length ? <Bench session={session} /> : !scored && <p>{t(`about-${table.game}`)}</p>}
            </div>
          )}
      </main>
      <aside class={progress ? "tv-join" : "tv-join panel paper"}>
        <h2>{t(along ? "scan-to-play-along" : "scan-to-join")}</h2>
        <QrCode text={site.root + tablePath(table.code)} label={t("invite-qr")} />
        <WayIn code={table.code} />
        {site.unreachable && !progress && <PhonesNote site={site} />}
        {over && (
          <div class="after-suspense">
            <Scoreboard session={session} most={8} />
            <NextUp session={session} />
          </div>
        )}
      </aside>
      {table.house.chat && <Bubbles lines={session.chat.lines.value} />}
    </div>
  );
}
