// A table as this device knows it: a link for each of its players, or one link to watch.

import { api, Refusal } from "../../shared/api.ts";
import { t } from "../../shared/i18n.ts";
import type {
  BotLevel,
  ChatLine,
  ChooseGame,
  ClientMessage,
  ErrorCode,
  HintMessage,
  House,
  Move,
  PlayerInfo,
  PresenceMessage,
  Seated,
  ServerMessage,
  StateMessage,
  VerdictMessage,
} from "../../shared/protocol.ts";
import { forgetSeat, keepSeat, remember, tokensAt } from "../memory.ts";
import { explain, Objection } from "../parts/explain.ts";
import { notify } from "../parts/Notices.tsx";
import { go } from "../routes.ts";
import { Link } from "./link.ts";
import { lookAlike } from "./names.ts";

/** One of this device's players, or its watcher. */
export interface Local {
  link: Link;
  state: StateMessage;
}

const quickStarts = new Map<string, [seats: number, level: BotLevel]>();

/** Has the table fill with bots and start as soon as its page is connected. */
export function startOnArrival(code: string, seats: number, level: BotLevel): void {
  quickStarts.set(code, [seats, level]);
}

export class Session {
  /** All of one version, so that a shared device never shows a turn that has passed. Empty until then. */
  locals: Local[] = [];
  /** When they arrived, on the clock of `performance.now`. */
  arrived = 0;
  presence: PresenceMessage | null = null;
  chat: ChatLine[] | null = null;
  /** Whether a line of chat is on its way. */
  saying = false;
  /** Whether a game has been asked for, and has not yet come. */
  starting = false;
  hint: (HintMessage & { link: Link; deal?: number }) | null = null;

  private links: Link[] = [];
  private questions: { text: string; resolve(verdict: VerdictMessage): void; reject(): void }[] = [];
  private choosing: Promise<unknown> = Promise.resolve();
  private leaving = new Set<number>();
  private listed = "";
  /** Settings on their way to the server, on which a quick second change must build. */
  private wantedHouse: House | null = null;

  constructor(readonly code: string, private readonly tv: boolean, private readonly changed: () => void) {
    addEventListener("storage", this.connect);
    this.connect();
  }

  close(): void {
    removeEventListener("storage", this.connect);
    for (const link of this.links) link.close();
  }

  get state(): StateMessage {
    return this.locals[0].state;
  }

  get live(): boolean {
    return this.links.every((link) => link.live);
  }

  /** Whether a connection has been lost, as opposed to not yet made. */
  get failing(): boolean {
    return this.links.some((link) => link.failures > 0);
  }

  get refusal(): ErrorCode | undefined {
    return this.links.find((link) => link.refusal)?.refusal?.code;
  }

  /** Everyone who has not left, in the order of joining. */
  get members(): PlayerInfo[] {
    return this.state.table.players.filter((player) => !player.left);
  }

  get mine(): PlayerInfo[] {
    return this.members.filter((player) => this.local(player.id));
  }

  get house(): House {
    return this.wantedHouse ?? this.state.table.house;
  }

  /** The host, if on this device. */
  get host(): Local | undefined {
    return this.local(this.state.table.host);
  }

  local(player: number | null): Local | undefined {
    return this.locals.find(({ state }) => player !== null && state.you === player);
  }

  isOnline(player: PlayerInfo): boolean {
    return Boolean(player.bot) || (this.presence?.online.includes(player.id) ?? true);
  }

  /** As the host, if the host is on this device. */
  send(message: ClientMessage, { link } = this.host ?? this.locals[0]): boolean {
    const sent = link.send(message);
    if (!sent) notify(t("error-offline"));
    return sent;
  }

  move({ link }: Local, move: Move): void {
    link.move(move);
    this.changed();
  }

  /** Adds bots until there are `seats` players, and deals with the options that were chosen last. */
  async start(seats: number, level: BotLevel = "normal"): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    // The options form may answer one change by sending the next.
    for (let awaited; awaited !== this.choosing; await new Promise((next) => setTimeout(next))) {
      await (awaited = this.choosing);
    }
    for (let taken = this.members.length; taken < seats; taken++) this.send({ type: "add_bot", level });
    this.starting = this.send({ type: "start" });
    this.changed();
  }

  say(text: string): boolean {
    return this.saying = this.send({ type: "say", text }, this.locals[0]);
  }

  setHouse(changes: House): void {
    const house = { ...this.house, ...changes };
    if (this.send({ type: "house", house })) this.wantedHouse = house;
    this.changed();
  }

  async join(name: string): Promise<void> {
    const namesake = this.members.find((player) => lookAlike(player.name, name));
    if (namesake) throw new Objection(t("name-taken", { name: namesake.name }));
    keepSeat(this.code, (await api<Seated>(`tables/${this.code}/players`, { body: { name } })).token);
    this.connect();
  }

  remove(player: number): void {
    if (this.send({ type: "remove", player }, this.local(player))) this.leaving.add(player);
  }

  chooseGame(body: ChooseGame): Promise<unknown> {
    const chosen = api(`tables/${this.code}/game`, { method: "PUT", body, token: this.host?.link.token });
    this.choosing = chosen.catch(() => {});
    return chosen;
  }

  checkClue({ link }: Local, text: string): Promise<VerdictMessage> {
    return new Promise((resolve, reject) =>
      link.send({ type: "check_clue", text }) ? this.questions.push({ text, resolve, reject }) : reject()
    );
  }

  /** Holds a link for each token on the device, which another tab may have changed. */
  private connect = (): void => {
    const tokens = this.tv ? [] : tokensAt(this.code);
    const before = this.links;
    this.links = (tokens.length ? tokens : [null]).map((token) =>
      before.find((link) => link.token === token) ?? new Link(this.code, token, this.heard)
    );
    for (const link of before) if (!this.links.includes(link)) link.close();
    this.publish();
  };

  private heard = (link: Link, message?: ServerMessage): void => {
    if (!message || message.type === "error") {
      for (const { reject } of this.questions.splice(0)) reject();
      [this.wantedHouse, this.saying, this.starting] = [null, false, false];
    }
    switch (message?.type) {
      case "state":
        if (link.token && message.you === null) return this.unseated(link);
        break;
      case "error":
        if (message.code === "bad_token") return this.unseated(link);
        // The token is kept: the server may only have been started on another database.
        if (message.code === "no_table") remember(this.code, { gone: true });
        if (link.live) notify(explain(new Refusal(message.code)));
        break;
      case "presence":
        this.presence = message;
        break;
      case "chat":
        [this.chat, this.saying] = [message.lines, false];
        break;
      case "hint":
        this.hint = { ...message, link, deal: link.state?.progress?.deal };
        break;
      case "verdict":
        for (const { text, resolve } of this.questions) if (text === message.text) resolve(message);
        return void (this.questions = this.questions.filter(({ text }) => text !== message.text));
      case "pong":
        return;
    }
    this.publish();
  };

  private unseated(link: Link): void {
    const player = this.locals.find((local) => local.link === link)?.state.you ?? -1;
    forgetSeat(this.code, link.token!);
    if (!this.leaving.has(player)) notify(t("error-bad_token"));
    else if (!tokensAt(this.code).length) return go("./");
    this.connect();
  }

  private publish(): void {
    const [first] = this.links;
    if (this.links.every(({ state }) => state && state.version === first.state!.version)) {
      if (first.state !== this.locals[0]?.state) this.arrived = performance.now();
      this.locals = this.links.map((link) => ({ link, state: link.state! }));
      if (JSON.stringify(this.wantedHouse) === JSON.stringify(this.state.table.house)) {
        this.wantedHouse = null;
      }
      if (this.state.table.in_progress) this.starting = false;
      this.listOnHomePage();
      const quick = quickStarts.get(this.code);
      if (quick && this.host && quickStarts.delete(this.code)) this.start(...quick);
    }
    this.changed();
  }

  private listOnHomePage(): void {
    const summary = { game: this.state.table.game, names: this.members.map(({ name }) => name) };
    if (this.mine.length && this.listed !== JSON.stringify(summary)) {
      this.listed = JSON.stringify(summary);
      remember(this.code, { ...summary, gone: false });
    }
  }
}
