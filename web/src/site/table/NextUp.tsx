import { listed, t } from "../../shared/i18n.ts";
import type { Session } from "../session/session.ts";

/** Whether the next game seats others than the one on the table. */
export function seatsChange({ state: { table, progress } }: Session): boolean {
  const { seating } = progress!;
  return table.line.length > 0 && table.next.some((id) => !seating.includes(id));
}

/** After a game, where people take turns: who plays the next. */
export function NextUp({ session }: { session: Session }) {
  if (!seatsChange(session)) return null;
  const names = session.state.table.next.map((id) => session.member(id)!.name);
  return (
    <p class="next-up">
      {t("next-up", { names: names.length > 12 ? t("slow-many", { count: names.length }) : listed(names) })}
    </p>
  );
}
