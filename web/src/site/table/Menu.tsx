import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Comfort } from "../parts/Bar.tsx";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { Invite } from "./Invite.tsx";
import { Players } from "./Players.tsx";
import type { Session } from "./session.ts";

/** Everything about the table that is not the game. */
export function Menu({ session, onClose }: { session: Session; onClose(): void }) {
  const [ending, setEnding] = useState(false);
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Comfort />
      <h3>{t("players")}</h3>
      <Players session={session} />
      <details>
        <summary>{t("invite")}</summary>
        <Invite code={session.code} />
      </details>
      <details>
        <summary>{t("house")}</summary>
        <HouseRules session={session} />
      </details>
      {session.host && session.state.table.in_progress && (
        <Button does="end" onClick={() => setEnding(true)}>{t("end-game")}</Button>
      )}
      {ending && (
        <Dialog title={t("end-game")} onClose={() => setEnding(false)}>
          <p>{t("end-game-help")}</p>
          <div class="row fill">
            <Button does="keep-playing" onClick={() => setEnding(false)}>{t("keep-playing")}</Button>
            <Button
              does="end-for-all"
              look="primary"
              onClick={() => session.send({ type: "stop" }) && onClose()}
            >
              {t("end-game")}
            </Button>
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}
