import { api } from "../../shared/api.ts";
import { saveFile } from "../../shared/download.ts";
import { t } from "../../shared/i18n.ts";
import type { GameRecord } from "../../shared/protocol.ts";
import { manifestOf } from "../games.ts";
import { Button } from "../parts/Button.tsx";
import { explain } from "../parts/explain.ts";
import { Icon } from "../parts/Icon.tsx";
import { notify } from "../parts/Notices.tsx";
import { replayPath } from "../session/seating.ts";
import type { Session } from "../session/session.ts";
import { FullGame, WithFriends } from "./Graduation.tsx";
import { isGuided } from "./guided.ts";
import { NextUp, seatsChange } from "./NextUp.tsx";
import { Scoreboard } from "./Scoreboard.tsx";

/** The last finished game: to step through, and to keep. */
export function LastGame({ session: { code, viewpoints } }: { session: Session }) {
  const { table } = viewpoints[0].state;
  async function download(): Promise<void> {
    const record = await api<GameRecord>(`tables/${code}/record`, { token: viewpoints[0].link.token });
    saveFile(
      `huetable-${record.game}-${code}-${table.games}.json`,
      JSON.stringify(record),
    );
  }
  return (
    <div class="row fill">
      <a class="button" data-do="replay" href={replayPath(viewpoints[0].state)}>
        <Icon name="replay" />
        {t(manifestOf(table.game).review ? "watch-review" : "watch-replay")}
      </a>
      <Button
        does="download"
        icon="download"
        onClick={() => download().catch((error) => notify(explain(error)))}
      >
        {t("download-record")}
      </Button>
    </div>
  );
}

function Again({ session }: { session: Session }) {
  const { table } = session.state;
  return (
    <div class="again row fill after-suspense">
      {isGuided(session)
        ? (
          <>
            <FullGame session={session} />
            <WithFriends session={session} />
          </>
        )
        : (
          <>
            <Button does="rematch" look="primary" onClick={() => session.hosting.start(table.min_seats)}>
              {seatsChange(session) ? t("next-game") : manifestOf(table.game).againLabel?.() ?? t("rematch")}
            </Button>
            <Button does="lobby" onClick={() => session.send({ type: "stop" })}>
              {t(session.onDevice ? "change-setup" : "another-game")}
            </Button>
          </>
        )}
    </div>
  );
}

export function Afterwards({ session }: { session: Session }) {
  const { table } = session.state;
  const host = session.member(table.host);
  return (
    <>
      {session.host && <Again session={session} />}
      <section class="afterwards panel cloth stack after-suspense">
        {!session.host && host && <p class="muted">{t("host-decides", { name: host.name })}</p>}
        <NextUp session={session} />
        <Scoreboard session={session} most={10} />
        <LastGame session={session} />
      </section>
    </>
  );
}
