// Playing along: a watcher's, or an idle player's, color for each clue.

import { rememberName } from "../../shared/name.ts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/board.ts";
import type { Color, RowView, Tallies, VotesMessage } from "../../shared/protocol.ts";
import { load, save } from "../../shared/storage.ts";
import { camps, type WordView } from "./table.ts";

/** By row. */
type Votes = Partial<Record<number, string>>;

/** The token is the device's own, and only keeps one watcher from being taken for another. */
interface Watcher {
  name: string;
  token: string;
}

export interface Voting {
  /** How the room voted, as far as the board has turned the rows. */
  crowd: Tallies | null;
  votes: Votes;
  /** Null for a watcher who has yet to give a name. */
  name: string | null;
  rename(name: string | null): void;
  vote(row: number, color: Color): void;
}

function keptWatcher(): Watcher {
  const { name, token } = (load("watcher") ?? {}) as Partial<Watcher>;
  if (typeof name === "string" && typeof token === "string") return { name, token };
  return { name: "", token: crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/** The row to vote on: the clue in play or, once the reveal has begun, the next to be turned. */
export function rowToVoteOn(view: WordView, seat: number | null, votes: Votes): number | undefined {
  const open = [...view.rows.keys()].filter((index) => {
    const { clue, cards, players } = view.rows[index];
    return clue !== null && !cards && !players.includes(seat ?? -1) && !votes[index];
  });
  return view.phase === "reveal" ? open[0] : open.at(-1);
}

/** Whether no color of a face-up row was played more often than this one. */
export function readsTheTable(row: RowView, color: string | undefined): boolean {
  const all = camps(row);
  return all.some((camp) => camp.color === color && camp.seats.length === all[0].seats.length);
}

/** While the board is `behind`, the room's standings would tell how the cards fall. */
export function useVoting({ live, ask, mode, seats }: BoardProps, behind: boolean): Voting {
  const [watcher, setWatcher] = useState(keptWatcher);
  const [votes, setVotes] = useState<Votes>({});
  const crowd = useRef<Tallies | null>(null);
  if (!behind) crowd.current = live?.progress.crowd ?? null;
  const joined = live?.joined;
  const voter = joined ? {} : watcher;
  const playing = mode === "play" && live?.playAlong && (joined || watcher.name !== "");

  /** The session tells of any refusal. */
  function send(vote?: { poll: number; choice: Color }): void {
    ask<VotesMessage>({ type: "vote", ...voter, ...vote }).then(({ votes }) => setVotes(votes), () => {});
  }
  useEffect(() => {
    if (playing && live.connected) send();
  }, [playing, live?.connected, seats[live?.here[0] ?? -1]?.name]);

  return {
    crowd: crowd.current,
    votes,
    name: joined ? "" : watcher.name || null,
    rename(name) {
      const renamed = { ...watcher, name: name ?? "" };
      save("watcher", renamed);
      if (name) rememberName(name);
      setWatcher(renamed);
    },
    vote: (poll, choice) => send({ poll, choice }),
  };
}
