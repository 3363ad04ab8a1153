import { t } from "../../shared/i18n.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Form, NameField } from "../parts/Form.tsx";
import type { Session } from "../session/session.ts";

export function ShareDevice({ session, onClose }: { session: Session; onClose(): void }) {
  return (
    <Dialog title={t("share-device")} onClose={onClose}>
      <p class="muted">{t("share-device-help")}</p>
      <Form class="inline-form" submit={({ name }) => session.seats.join(name).then(onClose)}>
        <NameField label={t("their-name")} focused />
        <button type="submit" class="button primary">{t("join")}</button>
      </Form>
    </Dialog>
  );
}
