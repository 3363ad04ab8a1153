import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, useLanguage } from "../shared/i18n.ts";
import { Preferences } from "../shared/Preferences.tsx";
import { Classic } from "./classic/Classic.tsx";
import { inSite } from "./site.ts";
import { toTop } from "./toTop.ts";

/** A page's module also brings its messages. `detail` is what follows `=` in the fragment. */
interface PageModule {
  Page: ComponentType<{ detail: string }>;
  messages: Promise<unknown>;
}

const PAGES: Record<string, () => Promise<PageModule>> = {
  eye: () => import("./practice/ByEye.tsx"),
  daily: () => import("./practice/Daily.tsx"),
  paint: () => import("./paint/Paint.tsx"),
  lessons: () => import("./lessons/Lessons.tsx"),
  lesson: () => import("./lessons/Lesson.tsx"),
  show: () => import("./lessons/Projector.tsx"),
  results: () => import("./classes/Results.tsx"),
  classes: () => import("./classes/ClassBook.tsx"),
  guide: () => import("./guide/Guided.tsx"),
  progress: () => import("./progress/Transfer.tsx"),
};
const TABS = ["classic", "eye", "daily", "paint", "lessons"];
const UNDER_LESSONS = ["lesson", "results", "classes"];

interface Route {
  name: string;
  detail: string;
  Page: PageModule["Page"];
}

function Unavailable() {
  return (
    <section class="panel stack narrow">
      <p role="alert">{t("unavailable")}</p>
      <button type="button" class="button" onClick={() => location.reload()}>{t("reload")}</button>
    </section>
  );
}

/** The page that the fragment names, loaded. */
export async function findRoute(): Promise<Route> {
  const [, name, detail] = location.hash.match(/^#?([a-z]*)(?:=|%3D)?(.*)$/s)!;
  if (!Object.hasOwn(PAGES, name)) return { name: "classic", detail: "", Page: Classic };
  try {
    const { Page, messages } = await PAGES[name]();
    await messages;
    return { name, detail, Page };
  } catch {
    return { name, detail, Page: Unavailable };
  }
}

export function App({ first }: { first: Route }) {
  const language = useLanguage();
  const [{ name, detail, Page }, setRoute] = useState(first);

  useEffect(() => {
    addEventListener("hashchange", async () => {
      const { hash } = location;
      const route = await findRoute();
      if (hash !== location.hash) return;
      setRoute(route);
      toTop();
    });
  }, []);
  useEffect(() => {
    document.title = `${t("mixer")} · ${t(`page-${name}`)}`;
  }, [name, language]);

  const link = (page: string) => (
    <a
      key={page}
      href={`#${page}`}
      aria-current={page === name ? "page" : page === "lessons" && UNDER_LESSONS.includes(name) || undefined}
    >
      {t(`page-${page}`)}
    </a>
  );
  const home = inSite() && <a class="button quiet home" href="../">{t("huetable")}</a>;
  return (
    <>
      <header>
        <h1>
          <span class="logo" />
          {t("mixer")}
        </h1>
        {home}
        <nav class="tabs" aria-label={t("modes")}>{TABS.map(link)}</nav>
      </header>
      <main tabIndex={-1} aria-label={t(`page-${name}`)}>
        <Page key={name + detail} detail={detail} />
      </main>
      <footer>
        <Preferences />
        <a class="button quiet" href="#progress">{t("page-progress")}</a>
        {home}
        <p class="note">{t("private")}</p>
      </footer>
    </>
  );
}
