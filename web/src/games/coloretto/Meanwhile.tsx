import { t } from "../../shared/i18n.ts";
import { doingsInWords, recapOf } from "./recap.ts";
import type { Scene } from "./scene.ts";

export function Meanwhile({ scene: { story, me, names } }: { scene: Scene }) {
  const recap = recapOf(story, me);
  if (!recap.length) return null;
  return (
    <p class="co-recap">
      <b>{t("co-recap")}</b> {recap.map((doings) => doingsInWords(doings, names)).join(" ")}
    </p>
  );
}
