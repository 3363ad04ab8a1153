import { useEffect, useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { Icon } from "../parts/Icon.tsx";
import { roughly } from "../session/house.ts";
import type { Session } from "../session/session.ts";

const SHORT_SECONDS = 10;

/** The turn timer. The server keeps it: this only counts down from the last word of it. */
export function Clock({ session }: { session: Session }) {
  const allowed = session.state.progress?.seconds_left ?? null;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (allowed === null) return;
    const timer = setInterval(() => setTick(performance.now()), 250);
    return () => clearInterval(timer);
  }, [allowed === null]);
  if (allowed === null) return null;

  const left = Math.max(0, Math.ceil(allowed - (performance.now() - session.links.arrived) / 1000));
  const long = roughly(left);
  const urgent = left <= SHORT_SECONDS && session.viewpoints.some(({ state }) => state.legal.length > 0);
  return (
    <div class="clock" data-urgent={urgent}>
      <Icon name="clock" />
      <span class="visually-hidden">{t("time-left")}</span>
      {long ? <span role="timer">{long}</span> : (
        <span role="timer" dir="ltr">
          {number(Math.floor(left / 60))}:{number(left % 60, { minimumIntegerDigits: 2 })}
        </span>
      )}
      <span class="visually-hidden" role="status">{urgent && t("time-short")}</span>
    </div>
  );
}
