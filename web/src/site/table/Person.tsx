// What can be done about one person at the table.

import { Avatar } from "../../board/Avatar.tsx";
import { t } from "../../shared/i18n.ts";
import type { ClientMessage, PlayerInfo } from "../../shared/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { Confirm } from "../parts/Confirm.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Form, NameField } from "../parts/Form.tsx";
import { standInOf } from "../session/house.ts";
import type { Session } from "../session/session.ts";
import { PrivateLink } from "./Invite.tsx";
import { isLarge } from "./large.ts";

export interface PlayerProps {
  session: Session;
  player: PlayerInfo;
}

/** A player on this device leaves, or the host removes another. */
export function Leave({ session, player }: PlayerProps) {
  const { id, name, stamp } = player;
  const { table } = session.state;
  const here = session.viewpointOf(id);
  const label = here && session.viewpoints.length === 1 ? t("leave") : t("remove", { name });
  const playing = table.in_progress && table.players.includes(player);
  const warning = t(playing ? "leaving-mid-game" : "leave-help", { name, ...standInOf(table) });
  return (
    <Confirm
      does={here ? "leave" : "remove"}
      label={label}
      warning={warning}
      onConfirm={() => session.seats.remove(id)}
    >
      {here && stamp && (
        <>
          <p>{t("leave-everywhere")}</p>
          <Button does="give-up" onClick={() => session.seats.giveUp(id)}>{t("give-up")}</Button>
        </>
      )}
    </Confirm>
  );
}

/** The link that moves a seat to another device, and the way to take it off this one. */
export function MoveSeat({ session, player }: PlayerProps) {
  const { id, name } = player;
  if (session.onDevice) return null;
  return (
    <PrivateLink code={session.code} token={session.viewpointOf(id)!.link.token!}>
      {session.seats.moved.includes(player)
        ? (
          <>
            <p role="status">{t("moved", { name })}</p>
            <Button does="give-up" look="primary" onClick={() => session.seats.giveUp(id)}>
              {t("give-up")}
            </Button>
          </>
        )
        : (
          <Confirm
            does="give-up"
            label={t("give-up")}
            warning={t("give-up-help", { name })}
            onConfirm={() => session.seats.giveUp(id)}
          />
        )}
    </PrivateLink>
  );
}

function SitOut({ session, player: { id, resting }, onDone }: PlayerProps & { onDone(): void }) {
  const { table } = session.state;
  // A game for a whole room is led from a seat.
  if (id === table.host && isLarge(table)) return null;
  return (
    <Button does="sit-out" onClick={() => session.seats.sitOut(id, !resting) && onDone()}>
      {t(resting ? "sit-in" : id === table.host ? "sit-out-host" : "sit-out")}
    </Button>
  );
}

/** Between games: one who would play next changes places with one who would not. */
function Swap({ session, player, onDone }: PlayerProps & { onDone(): void }) {
  const { next, in_progress } = session.state.table;
  const plays = next.includes(player.id);
  const others = session.members.filter(({ id, resting }) => !resting && next.includes(id) !== plays);
  if (in_progress || player.resting || !others.length) return null;
  function swap({ other }: Record<string, string>): void {
    if (session.send({ type: "swap_people", player: player.id, for_player: Number(other) })) onDone();
  }
  return (
    <Form class="inline-form swap" submit={swap}>
      <label class="field">
        {t(plays ? "swap-out" : "swap-in")}
        <select name="other">
          {others.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      </label>
      <button type="submit" class="button">{t("swap")}</button>
    </Form>
  );
}

export function Person({ session, player, onClose }: PlayerProps & { onClose(): void }) {
  const { table } = session.state;
  const { id, name } = player;
  const here = session.viewpointOf(id);
  const order = (message: ClientMessage) => () => session.send(message) && onClose();
  return (
    <Dialog title={name} picture={<Avatar mark={player.mark} />} onClose={onClose}>
      <div class="stack">
        {here && (
          <>
            <Form
              class="inline-form rename"
              submit={({ name }) => session.seats.rename(id, name).then(onClose)}
            >
              <NameField label={t("new-name")} value={name} />
              <button type="submit" class="button">{t("rename")}</button>
            </Form>
            <MoveSeat session={session} player={player} />
          </>
        )}
        {(here || session.host) && <SitOut session={session} player={player} onDone={onClose} />}
        {session.host && <Swap session={session} player={player} onDone={onClose} />}
        {session.host && id !== table.host && (
          <Button does="pass-host" onClick={order({ type: "host", player: id })}>{t("pass-host")}</Button>
        )}
        {session.host && table.players.includes(player) && session.isMissed(player) && (
          <Button does="cover" onClick={order({ type: "cover", player: id })}>
            {t("cover", standInOf(table))}
          </Button>
        )}
        {(here || session.host) && <Leave session={session} player={player} />}
      </div>
    </Dialog>
  );
}
