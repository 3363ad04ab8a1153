import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, withMessages } from "../../shared/i18n.ts";
import { Button } from "./Button.tsx";

type Load<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Load<unknown>, unknown>();

/** Fetches a module's default export with its messages. From then on, `useModule` has it at once. */
export async function preload(load: Load<unknown>): Promise<void> {
  // Whatever shows it tells of a failure.
  await withMessages(load()).then((module) => loaded.set(load, module.default), () => {});
}

/** A module's default export once it has loaded, what to show until then, and whether it never will. */
export function useModule<T>(load: Load<T>) {
  const [tried, setTried] = useState<{ load: unknown }>();
  const module = loaded.get(load) as T | undefined;
  useEffect(() => {
    let wanted = true;
    if (!module) preload(load).then(() => wanted && setTried({ load }));
    return () => void (wanted = false);
  }, [load]);
  const failed = !module && tried?.load === load;
  const meanwhile = failed ? <Failed /> : <Waiting />;
  return [module, meanwhile, failed] as const;
}

/** A component that is fetched when it is first shown. */
export function lazy<Props extends object>(load: Load<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const [Loaded, meanwhile, failed] = useModule(load);
    return Loaded ? <Loaded {...props} /> : failed ? meanwhile : null;
  };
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
