import { type ComponentType, render } from "preact";
import type { Lazy, PageProps } from "../games/manifest.ts";
import { carryBy } from "../shared/api.ts";
import "../shared/base.css";
import { addMessages, t, useLanguage } from "../shared/i18n.ts";
import { guardAgainstSecondTaps } from "../shared/secondTap.ts";
import { followTranslation } from "../shared/translation.ts";
import { TABLE_MANIFESTS } from "./games.ts";
import { NotFound } from "./NotFound.tsx";
import { Bar, Comfort } from "./parts/Bar.tsx";
import { useModule } from "./parts/loading.tsx";
import { useTitle } from "./parts/title.ts";
import { Notices } from "./parts/Notices.tsx";
import { carry, server } from "./pocket/here.ts";
import { WhenKept } from "./pocket/later.tsx";
import { isOnDevice, mendAddress, useRoute } from "./routes.ts";
import "./site.css";
import "./parts/fold.css";
import { TablePage } from "./table/TablePage.tsx";

const loadHome = () => import("./home/Home.tsx");
const loadReplay = () => import("./replay/Replay.tsx");
const loadYourGames = () => import("./history/YourGames.tsx");

interface LazyProps {
  load: Lazy<ComponentType<PageProps>>;
  title: string;
  /** The game whose page it is. */
  game?: string;
}

function LazyPage({ load, title, game }: LazyProps) {
  const [Content, waiting] = useModule(load);
  useTitle(title);
  const ownGames = async () => (await import("./history/own.ts")).ownGames(game);
  const content = Content ? <Content ownGames={ownGames} /> : waiting;
  const needsPocket = server === "none" && load !== loadYourGames;
  return (
    <>
      <Bar>
        <Comfort />
      </Bar>
      <main class="table-main">{needsPocket ? <WhenKept>{content}</WhenKept> : content}</main>
    </>
  );
}

function HomePage() {
  const [Home, waiting] = useModule(loadHome);
  return Home ? <Home /> : waiting;
}

function Page() {
  const route = useRoute();
  if (route.page === "table") {
    const table = <TablePage key={route.visit} code={route.code} tv={route.tv} />;
    return isOnDevice(route.code) ? <WhenKept>{table}</WhenKept> : table;
  }
  if (route.page === "replay") return <LazyPage load={loadReplay} title={t("replays")} />;
  if (route.page !== "home") return <NotFound />;
  if (route.named === "games") return <LazyPage load={loadYourGames} title={t("your-games")} />;
  for (const { name: game, pages } of TABLE_MANIFESTS) {
    const own = pages?.find(({ name }) => name === route.named);
    if (own) return <LazyPage load={own.load} title={t(`page-${own.name}`)} game={game} />;
  }
  return <HomePage />;
}

function App() {
  useLanguage();
  return (
    <>
      <Page />
      <Notices />
    </>
  );
}

mendAddress();
carryBy(carry);
// Alongside the messages, rather than after them. `HomePage` tells of a failure.
if (location.href === document.baseURI) loadHome().catch(() => {});
addMessages(
  import.meta.glob<string>("../shared/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("../board/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("../games/*/manifest/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
).then(() => {
  document.body.replaceChildren();
  render(<App />, document.body);
  followTranslation();
  guardAgainstSecondTaps();
});
