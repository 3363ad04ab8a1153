import { inMyLanguage, originalOf, type WordTable } from "./table.ts";
import "./clue.css";

/** A clue in the reader's language, and beside it what its asker typed, where that is another word. */
export function Clue({ table, clue }: { table: WordTable; clue: string }) {
  const original = originalOf(table, clue);
  return (
    <>
      <bdi>{inMyLanguage(table, clue)}</bdi>
      {original && " "}
      {original && (
        <small class="match-original">
          <bdi>{original}</bdi>
        </small>
      )}
    </>
  );
}
