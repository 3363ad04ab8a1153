// "Play with bots": the rule set, the number of players and the level. The device remembers them.

import { GAMES } from "../../../shared/declared.ts";
import { number, separator, t } from "../../../shared/i18n.ts";
import { Fold } from "../../../site/parts/Fold.tsx";
import { LevelSelect } from "../../../site/parts/LevelSelect.tsx";
import type { BotGameProps } from "../../manifest.ts";
import { rememberBotGame, RULE_SETS } from "./choice.ts";
import { currentRating, hasUnfinished, suggestedLevel } from "./rating.ts";
import { TutorSwitch } from "./TutorSwitch.tsx";

const [FEWEST, MOST] = GAMES.coloretto.seats;
const SEATS = Array.from({ length: MOST - FEWEST + 1 }, (_, more) => FEWEST + more);

export default function BotGameForm({ game, change }: BotGameProps) {
  const rating = currentRating();
  function choose(changes: Partial<typeof game>): void {
    rememberBotGame({ ...game, ...changes });
    change({ ...game, ...changes });
  }
  const gist = [
    t(`option-coloretto-rules-${game.options.rules ?? "columns"}`),
    t("co-players", { count: game.seats }),
    t(`level-${game.level}`),
  ];
  // On a small phone the form would push the ways to play off the screen.
  return (
    <Fold title={gist.join(separator())} open={matchMedia("(min-height: 44rem)").matches}>
      <div class="co-setup">
        <div class="co-rule-sets" role="radiogroup" aria-label={t("option-coloretto-rules")}>
          {Object.entries(RULE_SETS).map(([rules, options]) => (
            <label key={rules} class="choice" data-chosen={game.options.rules === options.rules}>
              <input
                type="radio"
                name="rules"
                value={rules}
                checked={game.options.rules === options.rules}
                onChange={() =>
                  choose({ options })}
              />
              <b>{t(`option-coloretto-rules-${rules}`)}</b>
              <small class="muted">{t(`co-feel-${rules}`)}</small>
            </label>
          ))}
        </div>
        <select
          name="seats"
          aria-label={t("co-how-many")}
          value={game.seats}
          onChange={(event) => choose({ seats: Number(event.currentTarget.value) })}
        >
          {SEATS.map((count) => <option key={count} value={count}>{t("co-players", { count })}</option>)}
        </select>
        <LevelSelect level={game.level} choose={(level) => choose({ level })} />
        {rating !== null && (
          <p class="muted">
            {t("co-rating", {
              rating: number(rating, { useGrouping: false }),
              level: t(`level-${suggestedLevel(rating)}`),
            })} {hasUnfinished() && t("co-rating-unfinished")}
          </p>
        )}
        <TutorSwitch />
        <a class="button quiet" href="./?page=progress">{t("page-progress")}</a>
      </div>
    </Fold>
  );
}
