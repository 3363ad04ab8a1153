import { type Asked, inMyLanguage, originalOf, type Telling } from "./table.ts";
import "./clue.css";

/** A clue in the reader's language, and beside it what its asker typed, where that is another word. */
export function Clue({ table, row }: { table: Telling; row: Asked }) {
  const original = originalOf(table, row);
  return (
    <>
      <bdi>{inMyLanguage(table, row)}</bdi>
      {original && " "}
      {original && (
        <small class="match-original">
          <bdi>{original}</bdi>
        </small>
      )}
    </>
  );
}
