// The ways to a table that is already open.

import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../shared/i18n.ts";
import { isTableGame } from "../games.ts";
import { type KnownTable, knownTables } from "../memory.ts";
import { Button } from "../parts/Button.tsx";
import { Objection } from "../parts/explain.ts";
import { Form } from "../parts/Form.tsx";
import { go, pathIn, tablePath } from "../routes.ts";

const SHOWN_AT_FIRST = 3;

const openTables = () => knownTables().filter(({ gone }) => !gone);

export function CodeForm() {
  function join({ code }: Record<string, string>): void {
    const path = pathIn(code);
    if (!path) throw new Objection(t("no-code"));
    go(path);
  }
  return (
    <Form class="inline-form code-form" submit={join}>
      <label class="field">
        {t("have-code")}
        <input name="code" dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck={false} />
      </label>
      <button type="submit" class="button">{t("join")}</button>
    </Form>
  );
}

function Entry({ table: { code, game, names = [], seen } }: { table: KnownTable }) {
  const people = new Intl.ListFormat(language(), { style: "narrow" }).format(
    names.map((name) => `\u2068${name}\u2069`),
  );
  return (
    <li>
      <a class="known" href={tablePath(code)}>
        <b>{isTableGame(game) ? t(`game-${game}`) : t("table")}</b>
        <bdi class="code">{code}</bdi>
        <span class="muted">{people}</span>
        <span class="muted">
          {new Date(seen).toLocaleDateString(language(), { month: "short", day: "numeric" })}
        </span>
      </a>
    </li>
  );
}

export function YourTables() {
  const [tables, setTables] = useState(openTables);
  const [all, showAll] = useState(false);
  useEffect(() => {
    // The Back button may bring this page out of the browser's cache.
    const refresh = () => setTables(openTables());
    addEventListener("pageshow", refresh);
    return () => removeEventListener("pageshow", refresh);
  }, []);
  if (!tables.length) return null;
  return (
    <section class="your-tables stack">
      <h2>{t("your-tables")}</h2>
      <ul class="plain">
        {tables.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <Entry key={table.code} table={table} />
        ))}
      </ul>
      {tables.length > SHOWN_AT_FIRST && (
        <Button
          does="all-tables"
          look="quiet"
          expanded={all}
          onClick={() => showAll(!all)}
        >
          {all ? t("fewer-tables") : t("all-tables", { count: tables.length })}
        </Button>
      )}
    </section>
  );
}
