import { render } from "preact";
import "../shared/base.css";
import { addMessages, t, useLanguage } from "../shared/i18n.ts";
import { Home } from "./home/Home.tsx";
import { Bar, Comfort } from "./parts/Bar.tsx";
import { Button } from "./parts/Button.tsx";
import { useModule } from "./parts/loading.tsx";
import { useTitle } from "./parts/title.ts";
import { Notices } from "./parts/Notices.tsx";
import { useRoute } from "./routes.ts";
import "./site.css";
import { TablePage } from "./table/TablePage.tsx";

const loadReplay = () => import("./replay/Replay.tsx");

function ReplayPage() {
  const [Replay, waiting] = useModule(loadReplay);
  useTitle(t("replays"));
  return (
    <>
      <Bar>
        <Comfort />
      </Bar>
      <main class="table-main">{Replay ? <Replay /> : waiting}</main>
    </>
  );
}

function Page() {
  const route = useRoute();
  if (route.page === "table") return <TablePage key={route.visit} code={route.code} tv={route.tv} />;
  return route.page === "replay" ? <ReplayPage /> : <Home />;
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

addMessages(
  import.meta.glob<string>("../shared/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("../board/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("../games/*/manifest/locales/*.ftl", { query: "?raw", import: "default" }),
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
).then(() => {
  document.body.replaceChildren();
  render(<App />, document.body);
}, () => {
  // With no messages, there is no language to say it in but this one.
  const retry = <Button does="reload" onClick={() => location.reload()}>Reload</Button>;
  render(<main class="waiting">Huetable could not be loaded. {retry}</main>, document.body);
});
