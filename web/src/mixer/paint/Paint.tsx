import { addMessages, t } from "../../shared/i18n.ts";
import { settingsInWords } from "../../mixing/settings.ts";
import { Slider } from "../../mixing/Slider.tsx";
import { useSliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import { cielab, DELTA_E_76, hex, mix } from "../../mixing/color.ts";
import { fixed } from "../../mixing/format.ts";
import "./paint.css";
import { idealInks, MOST_PARTS, paintMix, PIGMENTS } from "./pigments.ts";
import { Spectrum } from "./Spectrum.tsx";

export const messages = addMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

const RECIPES = {
  green: [5, 0, 5, 0, 0],
  pink: [0, 3, 0, 7, 0],
  olive: [6, 0, 0, 0, 4],
  brown: [4, 4, 2, 0, 0],
};

export function Page() {
  const sliders = useSliders(RECIPES.green);
  const parts = sliders.values;
  const paint = parts.some(Boolean) ? paintMix(parts) : undefined;
  const inks = paint && idealInks(parts);
  const ideal = inks && mix("cmy", inks);
  const recipe = Object.entries(RECIPES).find(([, amounts]) => String(amounts) === String(parts))?.[0];

  return (
    <div class="columns">
      <section class="bench panel">
        <h2>{t("paint-title")}</h2>
        <div class="swatches palette">
          {paint && ideal
            ? (
              <>
                <Swatch class="paint" name={t("paint-real")} srgb={paint.srgb} shows="all" />
                <Swatch class="ideal" name={t("paint-ideal")} srgb={ideal} shows="all" />
              </>
            )
            : <p>{t("paint-empty")}</p>}
        </div>
        <div class="sliders">
          {PIGMENTS.map(({ id, srgb }, index) => (
            <Slider
              key={id}
              name={t(`pigment-${id}`)}
              unit={t("parts")}
              max={MOST_PARTS}
              track={["var(--neutral)", hex(srgb)]}
              setting={sliders.settings[index]}
              onChange={(setting) => sliders.set(index, setting)}
            />
          ))}
        </div>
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
          <p role="status">
            {recipe && t(`recipe-${recipe}-why`)} {paint && ideal && (
              <strong>
                {t("paint-apart", {
                  delta: fixed(DELTA_E_76.distance(cielab(paint.srgb), cielab(ideal)), 1),
                })}
              </strong>
            )}
          </p>
        </section>
        {paint && inks && ideal && (
          <section class="panel stack">
            <h2>{t("paint-why")}</h2>
            <Spectrum parts={parts} reflectance={paint.reflectance} ideal={ideal} />
            <p>{t("paint-why-real")}</p>
            <p>{t("paint-why-ideal", { settings: settingsInWords("cmy", inks) })}</p>
            <p class="note">{t("paint-note")}</p>
          </section>
        )}
      </div>
    </div>
  );
}
