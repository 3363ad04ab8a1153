import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { useModule } from "../parts/loading.tsx";

interface Props {
  count: number;
  load(): Promise<string[][]>;
  /** The cards as the host last set them here, if they have. */
  changed: string[][] | undefined;
  onChange(cards: string[][]): void;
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
      {opened && <Editor {...props} />}
    </details>
  );
}
