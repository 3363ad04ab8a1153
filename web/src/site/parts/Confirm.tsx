import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  does: string;
  label: string;
  warning: string;
  onConfirm(): void;
  /** Another way out. */
  children?: ComponentChildren;
}

/** A button for what cannot be undone. */
export function Confirm({ does, label, warning, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button does={does} onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{warning}</p>
          {children}
          <div class="row fill">
            <Button does="cancel" onClick={close}>{t("cancel")}</Button>
            <Button does="confirm" look="primary" onClick={() => (close(), onConfirm())}>{label}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
