import { BOT_LEVELS } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import type { BotLevel } from "../../shared/protocol.ts";

export function LevelSelect({ level, choose }: { level: BotLevel; choose(level: BotLevel): void }) {
  return (
    <select
      name="level"
      aria-label={t("bot-level")}
      value={level}
      onChange={(event) => choose(event.currentTarget.value as BotLevel)}
    >
      {BOT_LEVELS.map((name) => <option key={name} value={name}>{t(`level-${name}`)}</option>)}
    </select>
  );
}
