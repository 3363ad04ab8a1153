// The focus never falls off the page when the control that had it goes. The boards look after their own.

import { useLayoutEffect } from "preact/hooks";

function rescue(nearby?: HTMLElement | null): void {
  if (document.activeElement !== document.body) return;
  const refuge = nearby?.isConnected ? nearby : document.querySelector<HTMLElement>(".bar h1")!;
  refuge.focus({ preventScroll: true });
}

/** `screen` changes when the lobby or a game gives way to another. */
export function useKeptFocus(screen: unknown): void {
  const fleeting = document.activeElement?.closest(".player, .banner, .take-a-seat");
  const list = fleeting?.closest<HTMLElement>(".players");
  useLayoutEffect(() => {
    if (fleeting) rescue(list);
  });
  useLayoutEffect(() => rescue(), [screen]);
}
