import { GAMES } from "../../shared/declared.ts";
import { separator, t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { Fold } from "../parts/Fold.tsx";
import { duration, paceInWords, standInOf } from "../session/house.ts";
import type { Session } from "../session/session.ts";
import { Switch } from "./Switch.tsx";

const TIMERS = [15, 30, 60, 120, 300];
const DAYS = [1, 3] as const;

function Pace({ session: { hosting, state, onDevice } }: { session: Session }) {
  const { slow, days, timer } = hosting.house;
  const timers = [...new Set([...TIMERS, timer ?? TIMERS[0]])].sort((one, other) => one - other);
  function choose(value: number): void {
    hosting.setHouse(slow ? { days: DAYS.find((days) => days === value) ?? null } : { timer: value || null });
  }
  return (
    <>
      {!onDevice && (
        <Switch
          name="slow"
          label={t("house-slow")}
          help={t("house-slow-help")}
          on={slow ?? false}
          onChange={(box) => hosting.setHouse({ slow: box.checked, days: days === undefined ? 3 : days })}
        />
      )}
      <label class="setting">
        <span>
          {t("house-timer")} <small class="muted">{t("house-timer-help", standInOf(state.table))}</small>
        </span>
        <select
          name="timer"
          value={(slow ? days : timer) ?? 0}
          onChange={(event) => choose(+event.currentTarget.value)}
        >
          <option value={0}>{t("no-timer")}</option>
          {slow
            ? DAYS.map((count) => <option key={count} value={count}>{t("days", { count })}</option>)
            : timers.map((seconds) => <option key={seconds} value={seconds}>{duration(seconds)}</option>)}
        </select>
      </label>
    </>
  );
}

/** The table's own settings, which the host may change at any time. Others read the one line. */
export function HouseRules({ session }: { session: Session }) {
  const { house } = session.hosting;
  const { game } = session.state.table;
  const { playAlong } = manifestOf(game);
  const offered = { chat: !session.onDevice, hints: GAMES[game].hints, play_along: playAlong };
  const switches = (["chat", "hints", "play_along"] as const).filter((name) => offered[name]);
  const facts = [
    paceInWords(house),
    ...switches.filter((name) => house[name]).map((name) => t(`house-${name}`)),
  ];

  return (
    <Fold class="house" icon="clock" title={t("house")} gist={facts.join(separator())}>
      {session.host && (
        <>
          <Pace session={session} />
          {switches.map((name) => (
            <Switch
              key={name}
              name={name}
              label={t(`house-${name}`)}
              on={Boolean(house[name])}
              onChange={(box) => session.hosting.setHouse({ [name]: box.checked })}
            />
          ))}
        </>
      )}
    </Fold>
  );
}
