import { asciiDigits } from "../../shared/i18n.ts";

/** Arabic keyboards type their own forms of the Persian ی and ک. */
function appearance(name: string): string {
  return asciiDigits(name).toLowerCase().replace(/[يى]/g, "ی").replace(/ك/g, "ک")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

/** Whether the people at a table would take two names for one. */
export function lookAlike(one: string, other: string): boolean {
  return appearance(one) === appearance(other);
}
