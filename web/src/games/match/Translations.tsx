// How the others at this table will read the clue that is being typed.

import { type Language, language, listed, t } from "../../shared/i18n.ts";
import type { VerdictMessage } from "../../shared/protocol.ts";
import type { WordTable } from "./table.ts";
import { languageName, otherLanguages, pickedSense, type Words, wordsFor } from "./wording.ts";

interface Props {
  table: Pick<WordTable, "live" | "seats">;
  answer: VerdictMessage;
  written: Words;
  write(words: Words): void;
}

function Senses({ answer: { senses }, written, write }: Props) {
  const picked = pickedSense(senses, written);
  return (
    <div class="match-senses" role="group" aria-label={t("match-senses")}>
      {senses.map((sense) => (
        <button
          key={sense.name}
          type="button"
          name="sense"
          class="button"
          aria-pressed={sense === picked}
          onClick={() => write(wordsFor(sense, senses[0]))}
        >
          <bdi>{sense.labels[language()]}</bdi>
        </button>
      ))}
    </div>
  );
}

/** One line, in the asker's own language, so that the hand stays in sight. It opens to a field a language. */
function Readers({ answer, written, write, languages }: Props & { languages: Language[] }) {
  const understood = (code: Language) => answer.understood[code]?.[language()];
  const meanings = [...new Set(languages.flatMap((code) => understood(code) ?? answer.words[code] ?? []))];
  const complete = languages.every((code) => answer.words[code]);
  return (
    <details class="match-translations">
      <summary>
        {complete ? t("match-others-understand", { words: listed(meanings) }) : t("match-translate")}
      </summary>
      {languages.map((code) => (
        <label key={code}>
          <span>{languageName(code)}</span>
          <input
            name={`words-${code}`}
            lang={code}
            dir="auto"
            autocomplete="off"
            value={written[code] ?? answer.words[code] ?? ""}
            aria-describedby="match-ruling"
            aria-invalid={answer.refused_in === code}
            onInput={(event) => write({ ...written, [code]: event.currentTarget.value })}
          />
          {meanings.length > 1 && code !== language() && (
            <small>
              <bdi>{understood(code)}</bdi>
            </small>
          )}
        </label>
      ))}
    </details>
  );
}

export function Translations(props: Props) {
  const { table, answer, written } = props;
  const readers = table.live?.readers ?? [];
  const languages = otherLanguages(readers, answer, written);
  return (
    <>
      {answer.senses.length > 1 && <Senses {...props} />}
      {languages.length > 0 && <Readers {...props} languages={languages} />}
    </>
  );
}
