// "That's me": a visitor asks for the place of someone who is offline, and waits for a yes.

import { signal } from "@preact/signals";
import { t } from "../../shared/i18n.ts";
import type { ClaimInfo, ClaimMessage, PlayerInfo, StateMessage } from "../../shared/protocol.ts";
import { load, save } from "../../shared/storage.ts";
import { forgetSeat, keepSeat } from "../memory.ts";
import type { TableClient } from "./client.ts";
import type { Link } from "./link.ts";

interface Claim extends ClaimInfo {
  code: string;
  /** It counts once the claim has been allowed. */
  token: string;
}

/** A yes takes the place from the old device, so the token must outlast a reload. */
const KEY = "local.claim";

export class Claiming {
  readonly waiting = signal<Claim | null>(null);
  /** The token of a claim that has been answered. Only a hello with it tells how. */
  private trying?: string;

  constructor(private readonly client: TableClient) {
    const kept = load(KEY) as Partial<Claim> | null | undefined;
    if (kept?.code === client.code && typeof kept.token === "string") this.waiting.value = kept as Claim;
  }

  /** Those who can be claimed. */
  get absent(): PlayerInfo[] {
    return this.client.members.filter((player) => !this.client.isOnline(player));
  }

  /** The claims that someone on this device may answer, each with that person's link. */
  get asked(): (ClaimInfo & { link: Link })[] {
    const { host, viewpoints, state: { table } } = this.client;
    const other = viewpoints.find(({ state }) => (table.in_progress ? state.seat : state.you) !== null);
    return table.claims.flatMap((claim) => {
      const judge = claim.player === table.host ? other : host;
      return judge ? [{ ...claim, link: judge.link }] : [];
    });
  }

  async claim(player: number): Promise<void> {
    const { code, viewpoints } = this.client;
    const { token, number } = await viewpoints[0].link.ask<ClaimMessage>({ type: "claim", player });
    this.keep({ code, token, number, player });
  }

  /** Or a late yes would take the place from its old device, and give it to none. */
  withdraw(): void {
    if (this.client.send({ type: "withdraw", token: this.waiting.value!.token })) this.keep(null);
  }

  /** Whether the claim has just been answered, so that this state is the last as a watcher. */
  heard(link: Link, { table }: StateMessage): boolean {
    if (link.token === this.trying) {
      this.trying = undefined;
      this.client.page.notify(t("claim-allowed"));
    }
    const claim = this.waiting.value;
    if (
      !claim || table.claims.some(({ number, player }) => number === claim.number && player === claim.player)
    ) return false;
    this.trying = claim.token;
    keepSeat(claim.code, claim.token);
    this.keep(null);
    this.client.links.connect();
    return true;
  }

  /** Whether this link, which the table has refused, was a claim's. If so it is dropped. */
  wasRefused({ token }: Link): boolean {
    if (token !== this.trying) return false;
    forgetSeat(this.client.code, token);
    this.client.page.notify(t("claim-refused"));
    this.client.links.connect();
    return true;
  }

  private keep(claim: Claim | null): void {
    this.waiting.value = claim;
    save(KEY, claim);
  }
}
