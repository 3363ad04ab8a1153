import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const PERIOD_MS = 500;

/**
 * While `rushing`, gives what it gave before, which Preact leaves alone, but for twice a second.
 * A slow phone that drew each of a hundred hurried moves would fall behind them.
 */
export function useThrottled(latest: VNode, rushing: boolean): VNode {
  const [tick, setTick] = useState(0);
  const shown = useRef({ tick, content: latest });
  if (!rushing || shown.current.tick !== tick) shown.current = { tick, content: latest };
  useEffect(() => {
    if (!rushing) return;
    const timer = setTimeout(setTick, PERIOD_MS, tick + 1);
    return () => clearTimeout(timer);
  }, [rushing, tick]);
  return shown.current.content;
}
