// Positions from the player's own games, one after another.

import { useState } from "preact/hooks";
import { api, Refusal } from "../../../shared/api.ts";
import { today } from "../../../shared/days.ts";
import { t } from "../../../shared/i18n.ts";
import type { Advice, ColorettoView, Move, Replay } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import type { OwnGame, PageProps } from "../../manifest.ts";
import { Exercise } from "../coach/Exercise.tsx";
import { Fetched } from "../coach/Fetched.tsx";
import { moveInWords } from "../words.ts";
import { faultId, gameId, keepTry, type OwnFault } from "./kept.ts";

export interface Lesson {
  faults: OwnFault[];
  /** A drill is scored. A habit's example is not, and says what the player did. */
  drill: boolean;
}

async function positionOf({ game, count }: OwnFault, own: OwnGame[]) {
  const kept = own.find((other) => gameId(other) === gameId(game));
  if (!kept) throw new Refusal("no_record");
  const record = await kept.record();
  const body = { ...record, events: record.events.slice(0, count), stand_ins: {} };
  const [{ frames }, advice] = await Promise.all([
    api<Replay>("replay", { body }),
    api<Advice>("advice", { body }),
  ]);
  const names = kept.names.map((name, seat) => seat === advice.seat ? t("co-you") : name);
  return { view: frames.at(-1)!.view as ColorettoView, advice, names, played: record.events[count] as Move };
}

export function Practice({ faults, drill, close, ownGames }: Lesson & PageProps & { close(): void }) {
  const [place, setPlace] = useState(0);
  const [wait, setWait] = useState<number | null>(null);
  const fault = faults[place];
  const last = place + 1 === faults.length;
  const onward = last ? close : () => setPlace(place + 1);
  return (
    <>
      <Fetched key={faultId(fault)} fetch={async () => positionOf(fault, await ownGames())}>
        {({ played, ...position }) => (
          <Exercise
            {...position}
            nameless={position.advice.seat}
            task={drill
              ? t("co-drill-task", { place: place + 1, of: faults.length })
              : t("co-retry-task", { move: moveInWords(played) })}
            onFirstTry={drill ? (right) => setWait(keepTry(fault, right, today())) : undefined}
          >
            {drill && (
              <b class="co-comes-back">
                {wait === null ? t("co-drill-learned") : t("co-drill-back", { days: wait })}
              </b>
            )}
            <Button does="next-position" look="primary" onClick={onward}>
              {t(last ? "page-progress" : "co-retry-next")}
            </Button>
          </Exercise>
        )}
      </Fetched>
      <div class="co-below">
        {!last && <Button does="skip" look="quiet" onClick={onward}>{t("co-drill-skip")}</Button>}
        <Button does="to-progress" look="quiet" onClick={close}>{t("page-progress")}</Button>
      </div>
    </>
  );
}
