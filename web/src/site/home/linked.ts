import { useLayoutEffect, useState } from "preact/hooks";
import { api, Refusal } from "../../shared/api.ts";
import { lastName } from "../../shared/name.ts";
import type { OpenTable, Seated } from "../../shared/protocol.ts";
import { keepSeat } from "../memory.ts";
import { explain } from "../parts/explain.ts";
import { notify } from "../parts/Notices.tsx";
import { go, tablePath } from "../routes.ts";

function read(json: string): OpenTable {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw new Refusal("malformed");
  }
}

async function open(json: string): Promise<void> {
  const asked = read(json);
  const { code, token } = await api<Seated>("tables", { body: { ...asked, name: lastName() || asked.name } });
  go(tablePath(code));
  keepSeat(code, token);
}

/** Opens the table that `#new=` describes, in the JSON of `POST /api/tables`. True while it does. */
export function useTableFromLink(): boolean {
  const [json, setJson] = useState(() => new URLSearchParams(location.hash.slice(1)).get("new"));
  useLayoutEffect(() => {
    if (!json) return;
    // Or else going back would open another.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    open(json).catch((error) => {
      notify(explain(error));
      setJson(null);
    });
  }, []);
  return Boolean(json);
}
