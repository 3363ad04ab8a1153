// For those with no card to play on this clue: watchers, and Color Master's other team.

import { ColorChip } from "../../board/Card.tsx";
import { colorName } from "../../board/palette.ts";
import { LIMITS } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import { lastName } from "../../shared/name.ts";
import type { Color } from "../../shared/protocol.ts";
import { Picker } from "./Hand.tsx";
import { COLORS } from "./Rules.tsx";
import { inBoth, type WordTable } from "./table.ts";
import { rowToVoteOn, type Voting } from "./votes.ts";

function NameForm({ rename }: Pick<Voting, "rename">) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    rename(String(new FormData(event.currentTarget as HTMLFormElement).get("watcher")).trim());
  }
  return (
    <form class="match-along" onSubmit={submit}>
      <h3>{t("match-along")}</h3>
      <p class="match-note">{t("match-along-help")}</p>
      <div class="match-field">
        <input
          name="watcher"
          dir="auto"
          defaultValue={lastName()}
          required
          maxLength={LIMITS.name}
          autocomplete="nickname"
          placeholder={t("match-along-name")}
          aria-label={t("match-along-name")}
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
        <button type="submit" class="button primary">{t("match-along-join")}</button>
      </div>
    </form>
  );
}

/** The row that this device may vote on now. */
export function dueVote(table: WordTable, { name, votes }: Voting): number | undefined {
  const { live, view, mode, mine, turning } = table;
  // On a shared device, nobody can tell whose vote it would be.
  if (mode !== "play" || !live?.playAlong || live.here.length > 1 || name === null) return;
  return mine || turning ? undefined : rowToVoteOn(view, live.here[0] ?? null, votes);
}

export function PlayAlong({ table, voting }: { table: WordTable; voting: Voting }) {
  const { live, view, mode } = table;
  if (mode !== "play" || !live?.playAlong) return null;
  const { name, votes, rename } = voting;
  if (name === null) return <NameForm rename={rename} />;
  const row = dueVote(table, voting);
  const hidden = [...view.rows.keys()].filter((index) => votes[index] && !view.rows[index].cards);
  const sealed = view.phase === "reveal" ? hidden[0] : hidden.at(-1);
  if (row === undefined && sealed === undefined && !name) return null;
  const clue = (index: number) => inBoth(table, view.rows[index]);
  return (
    <section class="match-along">
      {row !== undefined && <h3 id="match-along">{t("match-along-pick", { clue: clue(row) })}</h3>}
      {row !== undefined && (
        <Picker
          key={row}
          colors={COLORS.filter((color) => view.game !== "match" || !view.removed.includes(color))}
          about="match-along"
          label={(color) => t("match-along-vote", { color: colorName(color) })}
          pick={(color) => voting.vote(row, color)}
        />
      )}
      <p class="match-sealed" role="status">
        {row === undefined && sealed !== undefined && (
          <>
            {t("match-along-sealed", { clue: clue(sealed) })} <ColorChip color={votes[sealed] as Color} />
          </>
        )}
      </p>
      {name && (
        <p class="match-note">
          {t("match-along-as", { name })}{" "}
          <button type="button" name="rename" class="button quiet" onClick={() => rename(null)}>
            {t("match-along-stop")}
          </button>
        </p>
      )}
    </section>
  );
}
