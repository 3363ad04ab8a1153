import { render } from "preact";
import "../shared/base.css";
import { addMessages, t, useLanguage } from "../shared/i18n.ts";
import { Preferences } from "../shared/Preferences.tsx";

function App() {
  useLanguage();
  return (
    <main>
      <h1>{t("huetable")}</h1>
      <Preferences />
    </main>
  );
}

await addMessages(import.meta.glob<string>("../shared/locales/*.ftl", { query: "?raw", import: "default" }));
render(<App />, document.body);
