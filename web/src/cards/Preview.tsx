// What the server made of a list, and the means to put it right.

import { number, t } from "../shared/i18n.ts";
import type { Card } from "./cards.ts";
import { Faces, Topics } from "./Faces.tsx";
import type { CardList, Layout, Refusal } from "./request.ts";

const EXPLAINED = [
  "too_large",
  "too_many_cards",
  "no_cards",
  "spreadsheet",
  "document",
  "not_text",
  "ambiguous_encoding",
  "unknown_encoding",
  "wrong_encoding",
  "lost_characters",
  "ambiguous_separator",
  "unclosed_quote",
  "too_many_topics",
  "topic_too_long",
  "rate_limited",
];
const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "gb18030",
  "big5",
  "windows-1256",
  "windows-1252",
  "macintosh",
];
const SEPARATORS = [
  "comma",
  "wide-comma",
  "persian-comma",
  "any-comma",
  "semicolon",
  "wide-semicolon",
  "persian-semicolon",
  "any-semicolon",
  "list-comma",
  "bar",
  "tab",
  "any",
  "none",
];
const SKIPS = ["0", "1", "2", "3", "4", "5"];

const NAMES = {
  encoding: (value: string) => value.toUpperCase(),
  separator: (value: string) => t(`cards-separator-${value}`),
  skip: (value: string) => number(Number(value)),
};

type Choose = (more: Layout) => void;

export function Problem({ refusal, choose }: { refusal: Refusal; choose: Choose }) {
  const { code, line, choices = [] } = refusal;
  const setting = code === "ambiguous_encoding" ? "encoding" : "separator";
  return (
    <>
      <p class="cards-problem" role="alert">
        {EXPLAINED.includes(code) ? t(`cards-refused-${code}`, { line: line ?? 1 }) : t("cards-unreachable")}
      </p>
      {(code === "rate_limited" || !EXPLAINED.includes(code)) && (
        <button
          type="button"
          class="button"
          onClick={() => choose({})}
        >
          {t("cards-retry")}
        </button>
      )}
      {choices.length > 0 && (
        <ul class="cards-faces">
          {choices.map(({ value, sample }) => (
            <li key={value}>
              <Topics card={sample} />
              <button type="button" class="button" onClick={() => choose({ [setting]: value })}>
                {NAMES[setting](value)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Preview({ list, cards, choose }: { list: CardList; cards: Card[]; choose: Choose }) {
  const repeats = list.cards.length - cards.length;
  return (
    <>
      {list.skipped.length > 0 && (
        <div class="cards-note">
          <p>{t("cards-skipped", { text: list.skipped.flat().join(" · ") })}</p>
          <button type="button" class="button" onClick={() => choose({ skip: list.skipped.length - 1 })}>
            {t("cards-unskip")}
          </button>
        </div>
      )}
      {list.maybe_title && (
        <div class="cards-note">
          <p>{t("cards-maybe-title", { text: cards[0][0] })}</p>
          <button type="button" class="button" onClick={() => choose({ skip: 1 })}>{t("cards-skip")}</button>
        </div>
      )}
      {list.skipped_columns.length > 0 && (
        <p class="muted">{t("cards-skipped-columns", { text: list.skipped_columns.join(" · ") })}</p>
      )}
      {repeats > 0 && <p class="muted">{t("cards-repeats", { count: repeats })}</p>}
      <Faces cards={cards} face={(card) => <Topics card={card} />} />
    </>
  );
}

export function Settings({ layout, isFile, change }: { layout: Layout; isFile: boolean; change: Choose }) {
  function setting(name: keyof Layout, values: string[]) {
    function pick(value: string): void {
      const { [name]: _, ...others } = layout;
      change(value ? { ...others, [name]: name === "skip" ? Number(value) : value } : others);
    }
    return (
      <label class="cards-setting">
        {t(`cards-setting-${name}`)}
        <select value={layout[name] ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
          <option value="">{t("cards-automatic")}</option>
          {values.map((value) => <option key={value} value={value}>{NAMES[name](value)}</option>)}
        </select>
      </label>
    );
  }
  return (
    <details>
      <summary>{t("cards-settings")}</summary>
      <div class="cards-actions">
        {setting("separator", SEPARATORS)}
        {setting("skip", SKIPS)}
        {isFile && setting("encoding", ENCODINGS)}
      </div>
    </details>
  );
}
