import { GAMES } from "../../../shared/declared.ts";
import { t } from "../../../shared/i18n.ts";
import { type Chosen, filledIn, type OptionForm } from "../../options.ts";
import { lacksCards, OwnCards } from "./OwnCards.tsx";

const ORDER = ["edition", "level", "hand", "questions", "redraw", "referee", "deck", "blanks"];

/** As the lobby shows them. */
export function inOrder<F extends { key: string }>(fields: readonly F[]): F[] {
  return ORDER.flatMap((key) => fields.filter((field) => field.key === key));
}

const FIELDS = inOrder(GAMES.match.fields.match);

/** What Color Match and Color Master have in common: the prompt cards. */
export const promptOptions = {
  family: "match",
  objection: (chosen: Chosen, cards: number) =>
    lacksCards(chosen, cards) ? t("match-objection-deck") : undefined,
  ownList: {
    key: "custom",
    Editor: OwnCards,
    summary: (count: number, { deck }: Chosen) =>
      t(deck === "none" ? "match-own-only" : "match-own-count", { count }),
    use: ({ deck }: Chosen) => deck === "none" ? { deck } : {},
  },
};

export const options: OptionForm = {
  ...promptOptions,
  fields: () => FIELDS,
  presets: {
    standard: {},
    gentle: { level: 1, hand: 15, questions: 3, redraw: true, referee: "names" },
    international: { edition: "international" },
    anniversary: { deck: "anniversary" },
  },
  label(key, value) {
    if (key === "level" && typeof value === "number") return t("option-match-level-topic", { value });
  },
  help(key, value, players) {
    if (key === "questions" && Number(value) < players) return t("help-match-questions-few");
  },
  objection(chosen, cards) {
    const all = filledIn(FIELDS, chosen);
    const [hand, questions] = [Number(all.hand), Number(all.questions)];
    if (all.level === 5 && all.edition === "chinese") return t("match-objection-level");
    if (questions > hand) return t("match-objection-questions", { hand, questions });
    return promptOptions.objection(chosen, cards);
  },
};
