import { addMessages } from "../../shared/i18n.ts";
import "./practice.css";

export const messages = addMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);
