// Getting a seat: at once where one is free, or else by a place in line.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { lastName, rememberName } from "../memory.ts";
import { Button } from "../parts/Button.tsx";
import { Form, NameField } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";
import "./line.css";
import { Leave } from "./later.tsx";

interface Props {
  session: Session;
}

export function JoinForm({ session: { seats }, waits }: Props & { waits?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const [first] = useState(seats.typed ?? lastName());
  const note = () => seats.typed = box.current!.querySelector("input")!.value;
  useLayoutEffect(() => {
    const field = box.current!.querySelector("input")!;
    if (seats.typed === null) return;
    field.focus();
    field.setSelectionRange(first.length, first.length);
  }, []);
  async function join({ name }: Record<string, string>): Promise<void> {
    await seats.join(name);
    rememberName(name.trim());
  }
  return (
    <div ref={box} class="join" onInput={note} onFocusIn={note}>
      <Form class="inline-form take-a-seat" submit={join}>
        <NameField value={first} />
        <button type="submit" class="button primary">{t(waits ? "line-join" : "join")}</button>
      </Form>
    </div>
  );
}

function OwnPlace({ session }: Props) {
  const { line, in_progress } = session.state.table;
  return (
    <>
      {session.seats.inLine.map((player) => (
        <Banner
          key={player.id}
          kind="in-line"
          text={t(in_progress ? "line-place-playing" : "line-place-full", {
            place: line.indexOf(player) + 1,
          })}
        >
          <Button does="leave-line" onClick={() => session.seats.remove(player.id)}>{t("line-leave")}</Button>
        </Banner>
      ))}
    </>
  );
}

/** For a watcher, between games. */
export function TakeASeat({ session }: Props) {
  if (session.playersHere.length) return null;
  if (session.seats.inLine.length) return <OwnPlace session={session} />;
  const full = session.members.length >= session.state.table.max_seats;
  return (
    <>
      {full && <p class="table-full">{t("full-watching")}</p>}
      <JoinForm session={session} waits={full} />
    </>
  );
}

/** For a watcher, during a game. */
export function Watching({ session }: Props) {
  const { seats } = session;
  const [asking, ask] = useState(seats.typed !== null);
  if (seats.inLine.length) return <OwnPlace session={session} />;
  function begin(): void {
    seats.typed = lastName();
    ask(true);
  }
  return (
    <Banner kind="watching" text={t("watching")}>
      {asking
        ? <JoinForm session={session} waits />
        : <Button does="queue" onClick={begin}>{t("line-join")}</Button>}
    </Banner>
  );
}

export function Line({ session }: Props) {
  const { line, in_progress } = session.state.table;
  if (!line.length) return null;
  return (
    <section class="queue">
      <h3>{t("line")}</h3>
      {session.host && <p class="muted">{t(in_progress ? "line-help-playing" : "line-help-full")}</p>}
      <ol>
        {line.map((player) => (
          <li key={player.id}>
            <span>
              <bdi translate={false}>{player.name}</bdi>{" "}
              <small class="muted">{t(session.isOnline(player) ? "online" : "offline")}</small>
            </span>
            {session.host && <Leave session={session} player={player} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
