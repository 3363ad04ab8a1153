import { t } from "../../../shared/i18n.ts";
import { setTutoring, tutoring } from "./choice.ts";

export function TutorSwitch() {
  return (
    <label class="co-tutor">
      <input
        type="checkbox"
        role="switch"
        name="tutor"
        checked={tutoring.value}
        onChange={() => setTutoring(!tutoring.value)}
      />
      {t("co-tutor")}
    </label>
  );
}
