import { listed, t } from "../../shared/i18n.ts";

/** `winners` and `yours` are places in `names`. On a device that several share, nobody is "you". */
export function outcomeOf(names: string[], winners: number[], yours: number[]): string {
  if (!winners.length) return t("outcome-nobody");
  if (yours.length === 1 && winners.includes(yours[0])) return t("outcome-yours", { count: winners.length });
  return t("outcome-theirs", { names: listed(winners.map((at) => names[at])) });
}
