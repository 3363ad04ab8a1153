import { GAMES } from "../../shared/declared.ts";
import { separator, t } from "../../shared/i18n.ts";
import { manifestOf } from "../games.ts";
import { Fold } from "../parts/Fold.tsx";
import type { Session } from "../session/session.ts";

const TIMERS = [15, 30, 60, 120, 300];

function duration(seconds: number): string {
  return seconds % 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

/** The table's own settings, which the host may change at any time. Others read the one line. */
export function HouseRules({ session }: { session: Session }) {
  const { house } = session.hosting;
  const timers = [...new Set([...TIMERS, house.timer ?? TIMERS[0]])].sort((one, other) => one - other);
  const { game } = session.state.table;
  const { playAlong, timerHelp } = manifestOf(game);
  const offered = { chat: true, hints: GAMES[game].hints, play_along: playAlong };
  const switches = (["chat", "hints", "play_along"] as const).filter((name) => offered[name]);
  const facts = [
    t("options-value", {
      option: t("house-timer"),
      value: house.timer ? duration(house.timer) : t("no-timer"),
    }),
    ...switches.filter((name) => house[name]).map((name) => t(`house-${name}`)),
  ];

  return (
    <Fold class="house" icon="clock" title={t("house")} gist={facts.join(separator())}>
      {session.host && (
        <>
          <label>
            <span>
              {t("house-timer")} <small class="muted">{timerHelp?.() ?? t("house-timer-help")}</small>
            </span>
            <select
              name="timer"
              value={house.timer ?? 0}
              onChange={(event) => session.hosting.setHouse({ timer: +event.currentTarget.value || null })}
            >
              <option value={0}>{t("no-timer")}</option>
              {timers.map((seconds) => <option key={seconds} value={seconds}>{duration(seconds)}</option>)}
            </select>
          </label>
          {switches.map((name) => (
            <label key={name}>
              {t(`house-${name}`)}
              <input
                type="checkbox"
                role="switch"
                name={name}
                checked={house[name]}
                onChange={(event) => session.hosting.setHouse({ [name]: event.currentTarget.checked })}
              />
            </label>
          ))}
        </>
      )}
    </Fold>
  );
}
