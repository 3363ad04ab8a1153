import { useLayoutEffect } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import turnIcon from "../icon-turn.svg";
import icon from "../icon.svg";

/** The tab's title and icon, which tell a player in another tab that it is their turn. */
export function useTitle(page: string | null, yourTurn = false): void {
  const title = [yourTurn && `● ${t("your-turn")}`, page, t("huetable")].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
    document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href = yourTurn ? turnIcon : icon;
  }, [title]);
}
