// How a watcher becomes one of the table's people: under a new name, or as someone who was here before.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { lastName, rememberName } from "../../shared/name.ts";
import { Button } from "../parts/Button.tsx";
import { Form, NameField } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";
import { Banner } from "./Banner.tsx";
import { isLarge } from "./large.ts";
import { ClaimForm, ClaimWaiting } from "./later.tsx";

interface Props {
  session: Session;
}

export function JoinForm({ session: { seats } }: Props) {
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
        <button type="submit" class="button primary">{t("join")}</button>
      </Form>
    </div>
  );
}

function ThatsMe({ session }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {session.claiming.absent.length > 0 && (
        <Button
          does="thats-me"
          look="quiet"
          onClick={() => setOpen(true)}
        >
          {t("thats-me")}
        </Button>
      )}
      {open && <ClaimForm session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a watcher, in the lobby. */
export function Join({ session }: Props) {
  const { next, max_seats } = session.state.table;
  if (session.claiming.waiting.value) return <ClaimWaiting session={session} />;
  const full = next.filter((id) => !session.member(id)!.bot).length >= max_seats;
  return (
    <>
      {full && <p class="table-full">{t("full-join")}</p>}
      <JoinForm session={session} />
      <ThatsMe session={session} />
    </>
  );
}

/** For a watcher of a game. One for a whole room has a seat for them at once. */
export function Watching({ session }: Props) {
  const { seats, claiming, state: { table } } = session;
  const [asking, ask] = useState(seats.typed !== null);
  const atOnce = table.in_progress && isLarge(table);
  if (claiming.waiting.value) return <ClaimWaiting session={session} />;
  function begin(): void {
    seats.typed = lastName();
    ask(true);
  }
  return (
    <Banner kind="watching" text={t(atOnce ? "watching-join" : "watching")}>
      {asking || atOnce || !table.in_progress
        ? <JoinForm session={session} />
        : <Button does="join" onClick={begin}>{t("join")}</Button>}
      <ThatsMe session={session} />
    </Banner>
  );
}
