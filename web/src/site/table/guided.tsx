// A guided game is a table's first, against bots, opened with `?guide`. The boards give the tips.

import { t } from "../../shared/i18n.ts";
import { explain } from "../api.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notices.tsx";
import type { Session } from "./session.ts";

/** Color Master has no short form, so its lesson ends after these questions and the game goes on. */
const MASTER_QUESTIONS = 4;

export function isGuided(session: Session): boolean {
  return new URLSearchParams(location.search).has("guide") && session.state.progress?.deal === 1;
}

export function hasLearned(session: Session): boolean {
  const { view, over } = session.state;
  if (!isGuided(session) || over || view?.game !== "master") return false;
  return view.rows.filter(({ cards }) => cards).length >= MASTER_QUESTIONS;
}

export function FullGame({ session }: { session: Session }) {
  const { game, min_seats } = session.state.table;
  const start = () =>
    session.chooseGame({ game }).then(() => session.start(min_seats), (error) => notify(explain(error)));
  return <Button does="full-game" look="primary" onClick={start}>{t("full-game")}</Button>;
}
