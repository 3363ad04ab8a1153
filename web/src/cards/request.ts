// The server reads lists, so that the lobby and `huetable cards` agree on every file.

import { api } from "../shared/api.ts";
import { type Card, MAX_BYTES } from "./cards.ts";

export interface Layout {
  encoding?: string;
  separator?: string;
  skip?: number;
}

export interface CardList {
  cards: Card[];
  encoding: string;
  separator: string;
  skipped: string[][];
  skipped_columns: string[];
  maybe_title: boolean;
}

export interface Refusal {
  code: string;
  line?: number | null;
  choices?: { value: string; sample: string[] }[];
}

const SPREADSHEET = /\.(xls[xmb]?|ods|numbers|et)$/i;

export async function readList(list: Blob, layout: Layout): Promise<CardList | Refusal> {
  if (list.size > MAX_BYTES) {
    return { code: list instanceof File && SPREADSHEET.test(list.name) ? "spreadsheet" : "too_large" };
  }
  const query = new URLSearchParams(Object.entries(layout).map(([name, value]) => [name, String(value)]));
  return await api<CardList>(`cards?${query}`, { body: list })
    .catch(({ code, answer }) => code === "offline" ? { code: "unreachable" } : answer);
}
