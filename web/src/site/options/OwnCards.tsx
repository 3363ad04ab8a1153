import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { useModule } from "../parts/loading.tsx";

interface Props {
  count: number;
  load(): Promise<string[][]>;
  /** The cards as the host last set them here, if they have. */
  changed: string[][] | undefined;
  onChange(cards: string[][]): void;
  /** Whether the table plays with only these. */
  alone: boolean;
  setAlone(alone: boolean): void;
}

function Editor({ load, changed, onChange }: Props) {
  const [both] = useState(() => async () => {
    const [editor, cards] = await Promise.all([import("../../cards/CardEditor.tsx"), load()]);
    return { default: { CardEditor: editor.default, cards } };
  });
  const [loaded, waiting] = useModule(both);
  return loaded ? <loaded.CardEditor cards={changed ?? loaded.cards} onChange={onChange} /> : waiting;
}

/** The editor, and the cards themselves, are fetched only once it is opened. */
export function OwnCards(props: Props) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="options-cards" onToggle={() => setOpened(true)}>
      <summary>
        {t("options-own")}{" "}
        {props.count > 0 && <span class="options-tag">{t("options-own-used", { count: props.count })}</span>}
      </summary>
      {props.count > 0 && (
        <div class="option">
          <label>
            <span>{t("options-own-alone")}</span>
            <input
              type="checkbox"
              role="switch"
              name="alone"
              checked={props.alone}
              onChange={() => props.setAlone(!props.alone)}
            />
          </label>
          <p class="muted">{t(props.alone ? "help-deck-none" : "options-own-shuffled")}</p>
        </div>
      )}
      {opened && <Editor {...props} />}
    </details>
  );
}
