// The server reads lists, so that the lobby and `huetable cards` agree on every file.

import { api } from "../shared/api.ts";
import type { CardList, ListRefusal, ListSettings } from "../shared/protocol.ts";
import { MAX_BYTES } from "./cards.ts";

/** The reader's refusal, or a code of the server's or the page's own. */
export type Refusal = { code: string } & Partial<Pick<ListRefusal, "line" | "choices">>;

const SPREADSHEET = /\.(xls[xmb]?|ods|numbers|et)$/i;

export async function readList(list: Blob, settings: ListSettings): Promise<CardList | Refusal> {
  if (list.size > MAX_BYTES) {
    return { code: list instanceof File && SPREADSHEET.test(list.name) ? "workbook_too_large" : "too_large" };
  }
  const query = new URLSearchParams(Object.entries(settings).map(([name, value]) => [name, String(value)]));
  return await api<CardList>(`cards?${query}`, { body: list })
    .catch(({ code, answer }) => code === "offline" ? { code: "unreachable" } : answer);
}
