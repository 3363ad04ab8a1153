import { t } from "../../shared/i18n.ts";
import { Comfort } from "../parts/Bar.tsx";
import { Confirm } from "../parts/Confirm.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Fold } from "../parts/Fold.tsx";
import type { Session } from "../session/session.ts";
import { HouseRules } from "./HouseRules.tsx";
import { Invite, PrivateLink } from "./Invite.tsx";
import { Leave, Players } from "./Players.tsx";

/** Everything about the table that is not the game. */
export function Menu({ session, onClose }: { session: Session; onClose(): void }) {
  const { code, playersHere, viewpoints } = session;
  const alone = playersHere.length === 1;
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Players session={session} />
      <div>
        <Fold icon="people" title={t("invite")} gist={t("invite-help")}>
          <Invite code={code} />
        </Fold>
        <HouseRules session={session} />
        {alone && <PrivateLink code={code} token={viewpoints[0].link.token!} />}
      </div>
      <Comfort />
      <div class="row fill">
        {session.host && session.state.table.in_progress && (
          <Confirm
            does="end"
            label={t("end-game")}
            warning={t("end-game-help")}
            onConfirm={() => session.send({ type: "stop" }) && onClose()}
          />
        )}
        {alone && <Leave session={session} player={playersHere[0]} />}
      </div>
    </Dialog>
  );
}
