import { Refusal } from "../../shared/api.ts";
import { LIMITS } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";

/** A refusal by the page itself, with its reason in the reader's language. */
export class Objection extends Error {}

/** Why something failed, in the reader's language. */
export function explain(failure: unknown): string {
  if (failure instanceof Objection) return failure.message;
  const code = failure instanceof Refusal ? failure.code : "offline";
  return t(`error-${code}`, { name: LIMITS.name, chat: LIMITS.chat });
}
