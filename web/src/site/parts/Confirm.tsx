import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  does: string;
  label: string;
  warning: string;
  onConfirm(): void;
}

/** A button for what cannot be undone. */
export function Confirm({ does, label, warning, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button does={does} onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{warning}</p>
          <div class="row fill">
            <Button does="cancel" onClick={close}>{t("cancel")}</Button>
            <Button does="confirm" look="primary" onClick={() => (close(), onConfirm())}>{label}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
