// How the others at this table will read the clue that is being typed.

import { language, LANGUAGES, t } from "../../shared/i18n.ts";
import type { VerdictMessage } from "../../shared/protocol.ts";
import type { WordTable } from "./table.ts";
import { otherLanguages, pickedSense, senseName, type Words, wordsFor } from "./wording.ts";

interface Props {
  table: WordTable;
  answer: VerdictMessage;
  written: Words;
  write(words: Words): void;
}

export function Translations({ table, answer, written, write }: Props) {
  const languages = otherLanguages(table.live?.readers ?? [], answer, written);
  const senses = answer.senses ?? [];
  const picked = pickedSense(senses, written);
  const matters = languages.length > 0 || table.seats.some(({ bot }) => bot);
  return (
    <>
      {senses.length > 1 && matters && (
        <div class="match-senses" role="group" aria-labelledby="match-senses">
          <span id="match-senses">{t("match-senses")}</span>
          {senses.map((sense) => (
            <button
              key={sense.name}
              type="button"
              name="sense"
              class="button"
              aria-pressed={sense === picked}
              onClick={() => write(wordsFor(sense, senses[0]))}
            >
              <bdi>{senseName(sense, senses[0], language())}</bdi>
            </button>
          ))}
        </div>
      )}
      {languages.length > 0 && (
        <fieldset class="match-translations">
          <legend>{t("match-others-read")}</legend>
          {languages.map((code) => (
            <label key={code}>
              <span lang={code}>{LANGUAGES[code]}</span>
              <input
                name={`words-${code}`}
                lang={code}
                dir="auto"
                autocomplete="off"
                value={written[code] ?? answer.words?.[code] ?? ""}
                placeholder={t("match-translate")}
                aria-describedby="match-ruling"
                aria-invalid={answer.refused_in === code}
                onInput={(event) => write({ ...written, [code]: event.currentTarget.value })}
              />
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
