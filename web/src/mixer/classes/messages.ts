import { addMessages } from "../../shared/i18n.ts";
import { messages as lessons } from "../lessons/messages.ts";
import "./book.css";

export const messages = Promise.all([
  lessons,
  addMessages(
    import.meta.glob<string>(["./locales/*.ftl", "../../mixing/classes/locales/*.ftl"], {
      query: "?raw",
      import: "default",
    }),
  ),
]);
