import { render } from "preact";
import "../shared/base.css";
import "./page.css";
import "./bench/bench.css";
import { addMessages } from "../shared/i18n.ts";
import { guardAgainstSecondTaps } from "../shared/secondTap.ts";
import { followTranslation } from "../shared/translation.ts";
import { App, findRoute } from "./App.tsx";
import { keepForOffline } from "./offline/register.ts";

const messages = addMessages(
  import.meta.glob<string>(["../shared/locales/*.ftl", "../mixing/locales/*.ftl", "./locales/*.ftl"], {
    query: "?raw",
    import: "default",
  }),
);

// No top-level await: the other modes import from this file's chunk, and would wait for it for ever.
Promise.all([findRoute(), messages, keepForOffline()]).then(([route]) => {
  render(<App first={route} />, document.body);
  followTranslation();
  guardAgainstSecondTaps();
});
