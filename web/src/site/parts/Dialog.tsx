import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Button } from "./Button.tsx";
import "./dialog.css";
import { Notices } from "./Notices.tsx";

interface Props {
  title: string;
  /** A game whose cloth its top wears, if not that of the table around it. */
  cloth?: string;
  /** Goes before the title: an avatar, or a game's small art. */
  picture?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Closing it gives focus back to what opened it. */
export function Dialog({ title, cloth, picture, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const shown = dialog.current!;
    shown.showModal();
    return () => shown.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet paper"
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      // A drag that selects text and ends on the backdrop is not a click on it.
      onPointerDown={(event) => pressedOutside.current = event.target === dialog.current}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
      <div class="sheet-top cloth" data-cloth={cloth}>
        {picture}
        <h2 id={heading}>{title}</h2>
        <Button does="close" icon="close" look="quiet" label={t("close")} onClick={onClose} />
      </div>
      <div class="sheet-body" tabIndex={0} role="group" aria-labelledby={heading}>{children}</div>
      <Notices />
    </dialog>
  );
}
