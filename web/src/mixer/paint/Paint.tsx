import { addMessages, t } from "../../shared/i18n.ts";
import { settingsInWords } from "../../mixing/settings.ts";
import { Channels } from "../../mixing/Channels.tsx";
import { useSliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import { mix, type Triple, triple, type Values } from "../../mixing/color.ts";
import { messages as practice } from "../practice/messages.ts";
import { Practice } from "../practice/Practice.tsx";
import "./paint.css";
import { paintMix, PIGMENTS } from "./pigments.ts";
import { Spectrum } from "./Spectrum.tsx";

export const messages = Promise.all([
  practice,
  addMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" })),
]);

const RECIPES = {
  green: [5, 0, 5, 0, 0],
  pink: [0, 3, 0, 7, 0],
  olive: [6, 0, 0, 0, 4],
  brown: [4, 4, 2, 0, 0],
};

/** Idealized CMY: each pigment is so much cyan, magenta and yellow, and the mixture is their average. */
function idealInks(parts: Values): Triple {
  const total = parts.reduce((sum, part) => sum + part);
  return triple((channel) => {
    const ink = PIGMENTS.reduce((sum, { srgb }, index) => sum + parts[index] * (255 - srgb[channel]), 0);
    return Math.round(100 * ink / (255 * total));
  });
}

export function Page({ detail }: { detail: string }) {
  return detail === "targets" ? <Practice paint /> : <Palette />;
}

function Palette() {
  const sliders = useSliders(RECIPES.green);
  const parts = sliders.values;
  const paint = parts.some(Boolean) ? paintMix(parts) : undefined;
  const inks = paint && idealInks(parts);
  const ideal = inks && mix("cmy", inks);
  const recipe = Object.entries(RECIPES).find(([, amounts]) => String(amounts) === String(parts))?.[0];

  return (
    <div class="columns">
      <section class="bench panel cloth">
        <h2>{t("paint-title")}</h2>
        <div class="swatches large palette">
          {paint && ideal
            ? (
              <>
                <Swatch class="paint" name={t("paint-real")} srgb={paint.srgb} shows="nothing" />
                <Swatch class="ideal" name={t("paint-ideal")} srgb={ideal} shows="nothing" />
              </>
            )
            : <p>{t("paint-empty")}</p>}
        </div>
        <Channels mode="paint" sliders={sliders} />
        <a class="button primary" href="#paint=targets">{t("paint-targets")}</a>
        <p class="note">{t("cmy-note")}</p>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>{t("recipes")}</h2>
          <div class="recipes">
            {Object.entries(RECIPES).map(([id, amounts]) => (
              <button
                key={id}
                type="button"
                class={id === recipe ? "button primary" : "button"}
                aria-pressed={id === recipe}
                onClick={() => sliders.setAll(amounts)}
              >
                {t(`recipe-${id}`)}
              </button>
            ))}
          </div>
          <p role="status">{recipe && t(`recipe-${recipe}-why`)}</p>
        </section>
        {paint && inks && ideal && (
          <details class="panel">
            <summary>{t("paint-why")}</summary>
            <div class="stack">
              <Spectrum parts={parts} reflectance={paint.reflectance} ideal={ideal} />
              <p>{t("paint-why-real")}</p>
              <p>{t("paint-why-ideal", { settings: settingsInWords("cmy", inks) })}</p>
              <p class="note">{t("paint-note")}</p>
            </div>
          </details>
        )}
      </div>
    </div>
  );
}
