import { useEffect, useState } from "preact/hooks";
import { t, withMessages } from "../../shared/i18n.ts";
import { Button } from "./Button.tsx";

/** A module's default export once it has loaded, and what to show until then. */
export function useModule<T>(load: () => Promise<{ default: T }>) {
  const [outcome, setOutcome] = useState<{ load: unknown; module?: T }>();
  useEffect(() => {
    let wanted = true;
    const settle = (module?: T) => wanted && setOutcome({ load, module });
    withMessages(load()).then((loaded) => settle(loaded.default), () => settle());
    return () => void (wanted = false);
  }, [load]);
  const settled = outcome?.load === load;
  const meanwhile = settled ? <Failed /> : <Waiting />;
  return [settled ? outcome.module : undefined, meanwhile] as const;
}

export function Waiting() {
  return <p class="waiting muted" role="status">{t("loading")}</p>;
}

/** A browser does not try a failed import again, and after an upgrade the file has another name. */
function Failed() {
  return (
    <div class="waiting" role="alert">
      <p>{t("load-failed")}</p>
      <Button does="reload" onClick={() => location.reload()}>{t("reload")}</Button>
    </div>
  );
}
