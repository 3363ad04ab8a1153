// "That's me", on the visitor's screen and on that of whoever is asked.

import { Avatar } from "../../board/Avatar.tsx";
import { number, t } from "../../shared/i18n.ts";
import { Button } from "../parts/Button.tsx";
import { Confirm } from "../parts/Confirm.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Form } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";
import "./claims.css";

export function ClaimForm({ session: { claiming }, onClose }: { session: Session; onClose(): void }) {
  return (
    <Dialog title={t("claim-who")} onClose={onClose}>
      <p class="muted">{t("claim-help")}</p>
      <Form class="claimable row fill" submit={({ player }) => claiming.claim(Number(player)).then(onClose)}>
        {claiming.absent.map(({ id, name, mark }) => (
          <button key={id} type="submit" name="player" value={id} class="button">
            <Avatar mark={mark} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </Form>
    </Dialog>
  );
}

export function ClaimWaiting({ session }: { session: Session }) {
  const claim = session.claiming.waiting.value!;
  const { table } = session.state;
  const name = session.member(claim.player)?.name ?? "";
  const host = session.member(table.host)?.name ?? "";
  return (
    <div class="claim-waiting stack" role="status">
      <p>
        {claim.player === table.host ? t("claim-ask-anyone", { name }) : t("claim-ask-host", { name, host })}
      </p>
      <b class="claim-number">{number(claim.number)}</b>
      <Button does="withdraw" look="quiet" onClick={() => session.claiming.withdraw()}>{t("cancel")}</Button>
    </div>
  );
}

export function ClaimsAsked({ session }: { session: Session }) {
  return (
    <div class="claims">
      {session.claiming.asked.map(({ number: claim, player, link }) => {
        const words = { name: session.member(player)!.name, number: number(claim) };
        const answer = (allowed: boolean) => session.send({ type: "grant", claim, allowed }, { link });
        return (
          <Banner key={claim} kind="claim" text={t("claim-asked", words)}>
            <Confirm
              does="grant"
              label={t("claim-allow")}
              warning={t("claim-allow-help", words)}
              onConfirm={() => answer(true)}
            />
            <Button does="refuse" onClick={() => answer(false)}>{t("claim-refuse")}</Button>
          </Banner>
        );
      })}
    </div>
  );
}
