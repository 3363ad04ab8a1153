// Other ways to read a list: those that the server offers, and every setting.

import { LIST_CODES, SEPARATORS } from "../shared/declared.ts";
import { t } from "../shared/i18n.ts";
import type { CardList, ListChoice, ListSettings } from "../shared/protocol.ts";
import { Topics } from "./Faces.tsx";
import type { Refusal } from "./request.ts";

const EXPLAINED: string[] = [...LIST_CODES, "rate_limited"];
const VALUES = {
  separator: [...SEPARATORS],
  card: ["line", "cell"],
  encoding: [
    "utf-8",
    "utf-16le",
    "utf-16be",
    "gb18030",
    "big5",
    "windows-1256",
    "windows-1252",
    "macintosh",
    "shift-jis",
    "euc-kr",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-874",
  ],
} satisfies { [Name in keyof ListSettings]: ListSettings[Name][] };

const NAMES = {
  encoding: (value: string) => value.toUpperCase(),
  separator: (value: string) => t(`cards-separator-${value}`),
  card: (value: string) => t(`cards-unit-${value}`),
  sheet: (name: string) => t("cards-sheet", { name }),
  skip: () => t("cards-skip"),
  columns: () => t("cards-fewer-columns"),
};

type Choose = (more: ListSettings) => void;

export function Choices({ choices, choose }: { choices: ListChoice[]; choose: Choose }) {
  return (
    <ul class="cards-faces">
      {choices.map(({ setting, value, sample }) => (
        <li key={setting + value}>
          <Topics card={sample} />
          <button type="button" class="button" onClick={() => choose({ [setting]: value })}>
            {NAMES[setting](value)}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Problem({ refusal, choose }: { refusal: Refusal; choose: Choose }) {
  const { code, line, choices } = refusal;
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
      {!!choices?.length && <Choices choices={choices} choose={choose} />}
    </>
  );
}

interface SettingsProps {
  settings: ListSettings;
  list: CardList | null;
  isFile: boolean;
  change: Choose;
}

export function Settings({ settings, list, isFile, change }: SettingsProps) {
  function setting(name: keyof typeof VALUES) {
    function pick(value: string): void {
      // The rows and columns that were chosen belong to the reading that goes.
      const { [name]: _, skip: _rows, columns: _columns, ...others } = settings;
      change(value ? { ...others, [name]: value } : others);
    }
    const found = list && !settings[name] ? ` · ${NAMES[name](list[name])}` : "";
    return (
      <label class="cards-setting">
        {t(`cards-setting-${name}`)}
        <select value={settings[name] ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
          <option value="">{t("cards-automatic")}{found}</option>
          {VALUES[name].map((value) => <option key={value} value={value}>{NAMES[name](value)}</option>)}
        </select>
      </label>
    );
  }
  // An older encoding is only ever a guess, so it is shown.
  return (
    <details open={!!list && !list.encoding.startsWith("utf") || undefined}>
      <summary>{t("cards-settings")}</summary>
      <div class="cards-actions">
        {isFile && setting("encoding")}
        {setting("separator")}
        {setting("card")}
      </div>
    </details>
  );
}
