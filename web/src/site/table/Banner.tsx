import type { ComponentChildren } from "preact";

export function Banner(
  { kind, text, children }: { kind: string; text: string; children?: ComponentChildren },
) {
  return (
    <div class="banner" data-banner={kind}>
      <p>{text}</p>
      {children}
    </div>
  );
}
