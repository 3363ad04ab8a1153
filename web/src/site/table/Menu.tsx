import { t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { Comfort } from "../parts/Bar.tsx";
import { Confirm } from "../parts/Confirm.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Fold } from "../parts/Fold.tsx";
import type { Session } from "../session/session.ts";
import { HouseRules } from "./HouseRules.tsx";
import Invite from "./Invite.tsx";
import { NotifySwitch } from "./Notify.tsx";
import { Leave, MoveSeat } from "./Person.tsx";
import { Bench, Players } from "./Players.tsx";
import { hasStandings } from "./ranking.ts";
import { Scoreboard } from "./Scoreboard.tsx";

/** Everything about the table that is not the game. */
export function Menu({ session, onClose }: { session: Session; onClose(): void }) {
  const { endNote } = manifestOf(session.state.table.game);
  const { code, peopleHere } = session;
  const alone = peopleHere.length === 1;
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Players session={session} />
      <Bench session={session} />
      <div>
        {!session.onDevice && (
          <Fold icon="people" title={t("invite")} gist={t("invite-help")}>
            <Invite code={code} />
          </Fold>
        )}
        {hasStandings(session.members) && (
          <Fold icon="crown" title={t("scoreboard")}>
            <Scoreboard session={session} most={Infinity} />
          </Fold>
        )}
        <HouseRules session={session} />
        {alone && <MoveSeat session={session} player={peopleHere[0]} />}
      </div>
      {peopleHere.length > 0 && !session.onDevice && <NotifySwitch />}
      <Comfort />
      <div class="row fill">
        {session.host && session.state.table.in_progress && (
          <Confirm
            does="end"
            label={t("end-game")}
            warning={t("end-game-help")}
            onConfirm={() => session.send({ type: "stop" }) && onClose()}
          >
            {endNote && <p>{endNote()}</p>}
          </Confirm>
        )}
        {alone && <Leave session={session} player={peopleHere[0]} />}
      </div>
    </Dialog>
  );
}
