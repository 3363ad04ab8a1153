const WIDE = /[\p{sc=Han}\p{Lu}\p{Extended_Pictographic}]/u;

/** About how many small Latin letters wide a clue is, so that a style can set it as large as will fit. */
export function breadth(clue: string): number {
  return [...clue].reduce((sum, letter) => sum + (WIDE.test(letter) ? 1.7 : 1), 0);
}
