// A clue that the referee refused and its asker has put to the table. Any other person may allow it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { colorName } from "../../board/palette.ts";
import { play } from "../../board/sound.ts";
import { t } from "../../shared/i18n.ts";
import type { Appeal as Pending, Verdict } from "../../shared/protocol.ts";
import { Clue } from "./Clue.tsx";
import { nameOf, namesOf, type WordTable } from "./table.ts";

/** No table of Color Match has more to wait for. */
const NAMED = 6;

/** Why the referee refuses `text`. */
export function objection({ reason, part, color }: Verdict, text: string): string {
  const args = { part: part ?? text, color: color ? colorName(color) : t("match-some-color") };
  return t(`match-refused-${reason}`, args);
}

/** The people who could still allow a clue of this seat's. */
export function judges(table: WordTable, asker: number, against: number[] = []): number[] {
  return [...table.seats.keys()].filter((seat) =>
    seat !== asker && !table.seats[seat].bot && !against.includes(seat)
  );
}

function Question({ table, appeal, text }: { table: WordTable; appeal: Pending; text: string }) {
  const asker = appeal.move.seat;
  const undecided = judges(table, asker, appeal.against);
  const [judge] = undecided.filter((seat) => table.live!.here.includes(seat));
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (table.mode === "play") box.current!.scrollIntoView({ block: "nearest" });
    if (judge !== undefined) play("turn");
  }, []);
  // The session tells of any refusal.
  const say = (allowed: boolean) =>
    table.ask({ type: "allow", appeal: appeal.number, allowed }, judge).catch(() => {});
  const shared = table.live!.here.length > 1;
  return (
    <section class="match-appeal" ref={box}>
      <h3>{t("match-appeal", { name: nameOf(table, asker) })}</h3>
      <strong>
        <Clue table={{ ...table, translations: { [text]: appeal.words } }} row={{ clue: text, asker }} />
      </strong>
      <p>{objection(appeal.verdict, text)}</p>
      {judge === undefined
        ? (
          <p>
            {undecided.length > NAMED
              ? t("match-appeal-waiting-many")
              : undecided.length
              ? t("match-appeal-waiting", { names: namesOf(table, undecided) })
              : t("match-appeal-refused")}
          </p>
        )
        : (
          <div class="match-actions">
            <button type="button" name="allow" class="button primary" onClick={() => say(true)}>
              {shared ? t("match-allow-as", { name: nameOf(table, judge) }) : t("match-allow")}
            </button>
            <button type="button" name="object" class="button" onClick={() => say(false)}>
              {t("match-object")}
            </button>
          </div>
        )}
    </section>
  );
}

export function Appeal({ table }: { table: WordTable }) {
  const appeal = table.live?.progress.appeal;
  return (
    <div class="match-appeals" aria-live="polite">
      {appeal?.move.type === "clue" && table.view.phase === "clue" && (
        <Question key={appeal.number} table={table} appeal={appeal} text={appeal.move.text} />
      )}
    </div>
  );
}
