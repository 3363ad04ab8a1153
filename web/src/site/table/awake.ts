import { useEffect } from "preact/hooks";

/** Keeps the screen from going dark while it is `wanted`. Over plain HTTP there is no way to ask for that. */
export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => document.hidden || (lock = navigator.wakeLock?.request().catch(() => {}));
    hold();
    addEventListener("visibilitychange", hold);
    return () => {
      removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
