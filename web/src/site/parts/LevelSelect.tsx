import { t } from "../../shared/i18n.ts";
import type { BotLevel } from "../../shared/protocol.ts";

const LEVELS: BotLevel[] = ["easy", "normal", "hard"];

export function LevelSelect({ level, choose }: { level: BotLevel; choose(level: BotLevel): void }) {
  return (
    <select
      name="level"
      aria-label={t("bot-level")}
      value={level}
      onChange={(event) => choose(event.currentTarget.value as BotLevel)}
    >
      {LEVELS.map((name) => <option key={name} value={name}>{t(`level-${name}`)}</option>)}
    </select>
  );
}
