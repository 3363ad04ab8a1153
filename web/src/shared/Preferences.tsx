import { useState } from "preact/hooks";
import { chooseLanguage, type Language, language, LANGUAGES, t } from "./i18n.ts";
import { load, save } from "./storage.ts";

const THEMES = ["auto", "light", "dark"];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let chosenTheme = THEMES.find((theme) => theme === load("theme")) ?? "auto";

function showTheme(): void {
  const automatic = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosenTheme === "auto" ? automatic : chosenTheme;
}

prefersDark.addEventListener("change", showTheme);
showTheme();

/** The language and the theme, which every page shares. */
export function Preferences() {
  const [theme, setTheme] = useState(chosenTheme);

  function chooseTheme(chosen: string): void {
    chosenTheme = chosen;
    showTheme();
    save("theme", chosen);
    setTheme(chosen);
  }

  return (
    <div class="preferences">
      <select
        name="language"
        translate={false}
        aria-label={t("language")}
        value={language()}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
      <select
        name="theme"
        aria-label={t("theme")}
        value={theme}
        onChange={(event) => chooseTheme(event.currentTarget.value)}
      >
        {THEMES.map((name) => <option key={name} value={name}>{t(`theme-${name}`)}</option>)}
      </select>
    </div>
  );
}
