// A row's topic, and then its clue. A television gives both in every language that is read at the table.

import { type Language, language, number, t } from "../../shared/i18n.ts";
import type { RowView } from "../../shared/protocol.ts";
import { breadth } from "./breadth.ts";
import { Clue } from "./Clue.tsx";
import { useDeck } from "./deck.ts";
import { caveat, inMyLanguage, originalOf, topicOf, wordsOf, type WordTable } from "./table.ts";
import { inOrder } from "./wording.ts";

interface Props {
  table: WordTable;
  row: RowView;
}

/** The card's topics as this table plays them; none where only the one in play is known. */
function topicsOn({ deck, view, options }: WordTable, row: RowView): string[] {
  const count = view.game === "master" ? 3 : options.edition === "international" ? 5 : 4;
  return deck?.[row.card]?.slice(0, count) ?? [];
}

function otherReaders({ mode, live }: WordTable): Language[] {
  return mode === "tv" ? inOrder(live?.readers ?? []).filter((code) => code !== language()) : [];
}

function TopicIn({ code, row }: { code: Language; row: RowView }) {
  return <bdi lang={code}>{useDeck(code)?.[row.card]?.[row.topic - 1]}</bdi>;
}

/** A topic that the players wrote has no translation. */
function OtherTopics({ table, row }: Props) {
  const codes = row.blank || row.written !== null ? [] : otherReaders(table);
  if (!codes.length) return null;
  return (
    <span class="match-others match-other-topics">
      {codes.map((code) => <TopicIn key={code} code={code} row={row} />)}
    </span>
  );
}

/** Each word once, and what was typed last. */
function OtherWords({ table, row }: Props) {
  const words = wordsOf(table, row);
  const shown = new Map<string, Language | undefined>();
  for (const code of otherReaders(table)) shown.set(words[code] ?? row.clue!, words[code] ? code : undefined);
  const original = originalOf(table, row);
  if (original && !shown.has(original)) shown.set(original, undefined);
  shown.delete(inMyLanguage(table, row));
  const all = [...shown.keys()].join("  ");
  return (
    <span class="match-others match-other-words" style={{ "--breadth": breadth(all) }}>
      {[...shown].map(([word, code]) => <bdi key={word} lang={code}>{word}</bdi>)}
    </span>
  );
}

export function PromptCard({ table, row }: Props) {
  const topics = row.clue === null ? topicsOn(table, row) : [];
  if (topics.length) {
    return (
      <ol class="match-prompt" aria-label={t("match-prompt-card")}>
        {topics.map((topic, index) => (
          <li key={index} aria-current={index + 1 === row.topic}>
            <span class="match-number">{number(index + 1)}</span>
            <span id={index + 1 === row.topic ? "match-topic" : undefined}>
              {topic}
              {index + 1 === row.topic && <OtherTopics table={table} row={row} />}
            </span>
          </li>
        ))}
      </ol>
    );
  }
  const [topic, clue] = [topicOf(table, row), inMyLanguage(table, row)];
  const shared = otherReaders(table).length > 0;
  // An old record has no translations, even for the language that it was played in.
  const note = table.mode === "replay" ? null : caveat(table, row);
  return (
    <div class="match-prompt" data-single data-wordy={topic.length > 100 || clue.length > 18}>
      <bdi id="match-topic" class="match-topic">
        {topic}
        <OtherTopics table={table} row={row} />
      </bdi>
      {row.clue !== null && (
        <strong id="match-clue" class="match-clue" style={{ "--breadth": breadth(clue) }}>
          {shared ? <bdi>{clue}</bdi> : <Clue table={table} row={row} />}
        </strong>
      )}
      {row.clue !== null && shared && <OtherWords table={table} row={row} />}
      {note && <small class="match-caveat">{note}</small>}
    </div>
  );
}
