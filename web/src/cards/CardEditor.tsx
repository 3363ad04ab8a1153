// The players' own prompt cards. Every card that is written or added stays on the device until it is deleted,
// and a tick says whether this table uses it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { STARTING } from "../games/options.ts";
import { saveFile } from "../shared/download.ts";
import { needMessages, t } from "../shared/i18n.ts";
import "./cards.css";
import { CardForm } from "./CardForm.tsx";
import { type Card, distinct, fitsTable, keyOf, toCsv, without } from "./cards.ts";
import { Faces, Topics } from "./Faces.tsx";
import { useKept } from "./kept.ts";
import { ListForm } from "./ListForm.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

interface Props {
  /** The cards that the table uses. */
  cards: Card[];
  onChange(cards: Card[]): void;
}

/** What has just happened. It is put into words late, since the language may change meanwhile. */
interface Notice {
  words(): string;
  deleted?: { cards: Card[]; used: Card[] };
}

type Task = "write" | "import" | Card;

const FULL: Notice = { words: () => t("cards-table-full") };

export default function CardEditor({ cards, onChange }: Props) {
  const { kept, unsaved, keep } = useKept();
  const [task, setTask] = useState<Task | null>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  const finish = useRef<(() => void) | null>(null);
  const status = useRef<HTMLDivElement>(null);
  const all = distinct([...kept, ...cards]);
  const used = new Set(cards.map(keyOf));
  useLayoutEffect(() => {
    // A closed form leaves the line elsewhere, and a full table must not go unnoticed.
    const wanted = document.activeElement === status.current || notice === FULL;
    if (wanted) status.current?.scrollIntoView({ block: "center" });
  }, [notice, task]);

  useEffect(() => {
    const saveCard = () => finish.current?.();
    addEventListener(STARTING, saveCard);
    return () => removeEventListener(STARTING, saveCard);
  }, []);

  /** A card that is being written is saved before its form gives way to another. */
  function begin(next: Task): void {
    finish.current?.();
    setTask(next);
  }
  function use(wanted: Card[], done: Notice | null = null): void {
    const fits = fitsTable(wanted);
    if (fits) onChange(wanted);
    setNotice(fits ? done : FULL);
  }
  /** The pressed button is about to go, so the focus moves to the line that says what it did. */
  function close(): void {
    setTask(null);
    status.current?.focus();
  }
  function add(more: Card[], using = more): void {
    keep(distinct([...more, ...all]));
    const count = without(more, cards).length;
    use(distinct([...using, ...cards]), { words: () => t("cards-added", { count }) });
  }
  function change(old: Card, card: Card): void {
    const swapped = (list: Card[]) => distinct(list.map((each) => keyOf(each) === keyOf(old) ? card : each));
    keep(distinct([...swapped(all), card]));
    use(swapped(cards), { words: () => t("cards-changed") });
    close();
  }
  function remove(unwanted: Card[]): void {
    keep(without(all, unwanted));
    const deleted = { cards: unwanted, used: unwanted.filter((card) => used.has(keyOf(card))) };
    use(without(cards, unwanted), { words: () => t("cards-deleted", { count: unwanted.length }), deleted });
    status.current?.focus();
  }
  function undo(): void {
    add(notice!.deleted!.cards, notice!.deleted!.used);
    status.current?.focus();
  }
  function choose(wanted: Card[]): void {
    keep(all); // A card that came with the table would else vanish with its tick.
    use(wanted);
  }

  function face(card: Card) {
    const [isUsed, topic] = [used.has(keyOf(card)), card[0]];
    if (Array.isArray(task) && keyOf(task) === keyOf(card)) {
      return (
        <CardForm
          card={card}
          onSave={(changed) => change(card, changed)}
          onClose={close}
          finish={finish}
        />
      );
    }
    return (
      <>
        <Topics card={card} />
        <div class="cards-tools">
          <label>
            <input
              type="checkbox"
              checked={isUsed}
              aria-label={t("cards-use-card", { topic })}
              onChange={() => choose(isUsed ? without(cards, [card]) : [...cards, card])}
            />
            {t("cards-use")}
          </label>
          <Tool label={t("cards-change-card", { topic })} path={PENCIL} act={() => begin(card)} />
          <Tool label={t("cards-delete-card", { topic })} path={BIN} act={() => remove([card])} />
        </div>
      </>
    );
  }

  const unused = all.length > used.size;
  return (
    <div class="cards-editor">
      {task === "write" && <CardForm onSave={(card) => add([card])} onClose={close} finish={finish} />}
      {task === "import" && (
        <ListForm
          onAdd={(more) => {
            add(more);
            close();
          }}
          onClose={close}
        />
      )}
      {typeof task !== "string" && (
        <div class="cards-actions">
          <button type="button" class="button" onClick={() => begin("write")}>{t("cards-write")}</button>
          <button type="button" class="button" onClick={() => begin("import")}>{t("cards-import")}</button>
        </div>
      )}
      <div class="cards-status" ref={status} tabIndex={-1}>
        <p role="status" class={notice === FULL ? "cards-problem" : undefined}>{notice?.words()}</p>
        {notice?.deleted && <button type="button" class="button" onClick={undo}>{t("cards-undo")}</button>}
      </div>
      {unsaved && <p class="cards-problem" role="alert">{t("cards-unsaved")}</p>}
      {all.length === 0 ? !task && <p class="muted">{t("cards-none")}</p> : (
        <>
          <div class="cards-count">
            <strong>{t("cards-in-use", { used: used.size, count: all.length })}</strong>
            <button type="button" class="button" onClick={() => choose(unused ? all : [])}>
              {t(unused ? "cards-use-all" : "cards-use-none")}
            </button>
          </div>
          <Faces cards={all} face={face} />
          <div class="cards-actions">
            <button
              type="button"
              class="button quiet"
              onClick={() => saveFile("huetable-cards.csv", toCsv(all), "text/csv")}
            >
              {t("cards-download")}
            </button>
            <button type="button" class="button quiet" onClick={() => remove(all)}>
              {t("cards-delete-all")}
            </button>
          </div>
        </>
      )}
    </div>
  );
}

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

function Tool({ label, path, act }: { label: string; path: string; act(): void }) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={act}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
