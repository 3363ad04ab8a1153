// A value that the device keeps, and that several tabs may have open.

import { useLayoutEffect, useState } from "preact/hooks";
import { isObject } from "../shared/json.ts";
import { load, save } from "../shared/storage.ts";

export const VERSION = 1;
/** A tab that was asleep, or in the back-forward cache, has missed the `storage` events meanwhile. */
const REASONS_TO_LOOK = ["storage", "pageshow", "visibilitychange"];

export function isNewer(value: unknown): boolean {
  return isObject(value) && Number(value.version) > VERSION;
}

/** There is no way to write but a change to what is stored, so a stale tab cannot undo another's work. */
export class Stored<Value extends object> {
  readonly watchers = new Set<() => void>();
  /** Stands in for storage that is blocked or full, or that holds a newer release's value. */
  private unsaved?: Value;

  /** `restore` gives all that is sound in a stored object, which is empty if there is none. */
  constructor(readonly key: string, readonly restore: (stored: Record<string, unknown>) => Value) {}

  read(): Value {
    const stored = load(this.key);
    return this.unsaved ?? this.restore(isObject(stored) && stored.version === VERSION ? stored : {});
  }

  update(change: (value: Value) => Value): void {
    const changed = change(this.read());
    const saved = !isNewer(load(this.key)) && save(this.key, { version: VERSION, ...changed });
    this.unsaved = saved ? undefined : changed;
    this.refresh();
  }

  /** Has every component that shows it read it again. */
  refresh(): void {
    for (const watcher of this.watchers) watcher();
  }

  /** Whether a change would be kept. Only writing something can tell. */
  isSaved(): boolean {
    return this.unsaved === undefined && !isNewer(load(this.key)) && save("local.writable", true);
  }
}

export function useStored<Value extends object>(stored: Stored<Value>): Value {
  const [value, setValue] = useState(() => stored.read());
  useLayoutEffect(() => {
    const look = () => setValue(stored.read());
    stored.watchers.add(look);
    for (const reason of REASONS_TO_LOOK) addEventListener(reason, look);
    return () => {
      stored.watchers.delete(look);
      for (const reason of REASONS_TO_LOOK) removeEventListener(reason, look);
    };
  }, [stored]);
  return value;
}

/** Whether two pieces of stored data are the same. A move counts only in the position that it was chosen in. */
export function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export type Choices<Form> = { [Field in keyof Form]?: readonly unknown[] };

/** A stored value that is not among its `choices` gives way to the default. */
export function soundForm<Form extends object>(
  stored: Record<string, unknown>,
  defaults: Form,
  choices: Choices<Form>,
): Form {
  return Object.fromEntries(
    Object.entries(defaults).map(([field, value]) => {
      const fits = choices[field as keyof Form]?.includes(stored[field]) ??
        typeof stored[field] === typeof value;
      return [field, fits ? stored[field] ?? value : value];
    }),
  ) as Form;
}
