import { useState } from "preact/hooks";
import { t } from "../../../shared/i18n.ts";
import { Fold } from "../../../site/parts/Fold.tsx";
import { useModule } from "../../../site/parts/loading.tsx";
import type { Chosen, OwnListProps } from "../../options.ts";

type Props = OwnListProps<string[]>;

/** Whether the deck would be empty, with so many cards of the table's own. */
export function lacksCards({ deck, blanks }: Chosen, cards: number): boolean {
  return deck === "none" && !blanks && !cards;
}

function Editor({ chosen, load, changed, choose }: Props) {
  const [both] = useState(() => async () => {
    const [editor, cards] = await Promise.all([import("../../../cards/CardEditor.tsx"), load()]);
    return { default: { CardEditor: editor.default, cards } };
  });
  const [loaded, waiting] = useModule(both);
  /** When the last of its own cards goes, a table that played with those alone gets the printed ones back. */
  function onChange(cards: string[][]): void {
    choose(lacksCards(chosen, cards.length) ? { ...chosen, deck: "standard" } : chosen, cards);
  }
  return loaded ? <loaded.CardEditor cards={changed ?? loaded.cards} onChange={onChange} /> : waiting;
}

/** The editor, and the cards themselves, are fetched only once it is opened. */
export function OwnCards(props: Props) {
  const { chosen, count, choose } = props;
  const [opened, setOpened] = useState(false);
  const alone = chosen.deck === "none";
  return (
    <Fold
      class="options-cards"
      title={t("match-own")}
      gist={count ? t("match-own-used", { count }) : undefined}
      onOpen={() => setOpened(true)}
    >
      {count > 0 && (
        <div class="option">
          <label>
            <span>{t("match-own-alone")}</span>
            <input
              type="checkbox"
              role="switch"
              name="alone"
              checked={alone}
              onChange={() => choose({ ...chosen, deck: alone ? "standard" : "none" })}
            />
          </label>
          <p class="muted">{t(alone ? "help-match-deck-none" : "match-own-shuffled")}</p>
        </div>
      )}
      {opened && <Editor {...props} />}
    </Fold>
  );
}
