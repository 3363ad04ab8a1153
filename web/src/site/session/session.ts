// A visit to a table: its parts, each of which is told what the server says.

import { Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type { ServerMessage } from "../../shared/protocol.ts";
import { remember } from "../memory.ts";
import { explain } from "../parts/explain.ts";
import { Claiming } from "./claiming.ts";
import { TableClient } from "./client.ts";
import { Conversation } from "./conversation.ts";
import { Hosting } from "./hosting.ts";
import type { Link } from "./link.ts";
import { type Earlier, newsOf } from "./news.ts";
import { Seats } from "./seats.ts";

export class Session extends TableClient {
  readonly hosting = new Hosting(this);
  readonly chat = new Conversation(this);
  readonly claiming = new Claiming(this);
  readonly seats = new Seats(this);

  private listed = "";
  private earlier: Earlier = this.notes.all;

  protected heard(link: Link, message?: ServerMessage): void {
    this.hosting.heard(message);
    this.chat.heard(message);
    const refused = message?.type === "error" ? message : undefined;
    if (refused?.code === "bad_token" && this.claiming.wasRefused(link)) return;
    if (refused?.code === "bad_token" || refused?.code === "seat_moved") {
      return this.lost(link, explain(new Refusal(refused.code)));
    }
    if (message?.type === "state") {
      if (link.token && message.you === null) return this.lost(link, t("error-bad_token"));
      this.seats.heard(link, message);
      if (this.viewpoints.length && !this.page.watchOnly) {
        this.listOnHomePage();
        if (this.claiming.heard(link, message)) this.earlier = {};
        this.tellNews();
      }
    }
    if (refused) {
      // The token is kept: the server may only have been started on another database.
      if (refused.code === "no_table") remember(this.code, { gone: true });
      // A form shows why a name or a claim was refused, and a recap is not missed.
      const shown = link.live.value && !["rename", "claim", "recap"].includes(refused.request!);
      if (shown) this.page.notify(explain(new Refusal(refused.code)));
    }
  }

  private lost(link: Link, why: string): void {
    // The table's own notice of it would follow, and speak of this player as of someone else.
    this.earlier = {};
    this.seats.lost(link, why);
  }

  private tellNews(): void {
    const { table } = this.state;
    const news = newsOf(this.earlier, table, this.viewpoints.flatMap(({ state }) => state.you ?? []));
    const notice = table.notices.at(-1)?.id ?? 0;
    this.earlier = { ...table, notice };
    this.notes.add({ host: table.host, house: table.house, notice });
    if (news.length) this.page.notify(news.join(" "));
  }

  private listOnHomePage(): void {
    const summary = { game: this.state.table.game, names: this.members.map(({ name }) => name) };
    if (this.state.you !== null && this.listed !== JSON.stringify(summary)) {
      this.listed = JSON.stringify(summary);
      remember(this.code, { ...summary, gone: false });
    }
  }
}
