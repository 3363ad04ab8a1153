import { addMessages } from "../../shared/i18n.ts";
import { messages as phones } from "../../shared/phones/Phones.tsx";
import { messages as practice } from "../practice/messages.ts";
import "./lessons.css";
import "../builder/builder.css";
import "../course/course.css";

export const messages = Promise.all([
  practice,
  phones,
  addMessages(
    import.meta.glob<string>("../{lessons,builder,course}/locales/*.ftl", {
      query: "?raw",
      import: "default",
    }),
  ),
]);
