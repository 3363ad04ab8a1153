import { useRef } from "preact/hooks";
import { CATALOG, SaveScreen } from "../../save/SaveScreen.tsx";
import { needMessages, t } from "../../shared/i18n.ts";
import { Dialog } from "../parts/Dialog.tsx";

needMessages(CATALOG);

export default function DeviceSheet({ onClose }: { onClose(): void }) {
  const changed = useRef(false);
  return (
    // A file may have brought a language or a theme, which are read when the page loads.
    <Dialog title={t("save-and-restore")} onClose={() => changed.current ? location.reload() : onClose()}>
      <SaveScreen onOpened={() => changed.current = true} />
    </Dialog>
  );
}
