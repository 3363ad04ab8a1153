import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shared/i18n.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { explain } from "../../../site/parts/explain.ts";
import { Waiting } from "../../../site/parts/loading.tsx";

interface Props<T> {
  /** Called once, and again on request if it fails. Something else to fetch needs another `key`. */
  fetch(): Promise<T>;
  children(fetched: T): ComponentChildren;
}

export function Fetched<T extends object>({ fetch, children }: Props<T>) {
  const [answer, setAnswer] = useState<T | Error | null>(null);
  function ask(): void {
    setAnswer(null);
    fetch().then(setAnswer, setAnswer);
  }
  useEffect(ask, []);
  if (!(answer instanceof Error)) return answer ? <>{children(answer)}</> : <Waiting />;
  return (
    <div class="waiting" role="alert">
      <p>{explain(answer)}</p>
      <Button does="try-again" onClick={ask}>{t("co-try-again")}</Button>
    </div>
  );
}
