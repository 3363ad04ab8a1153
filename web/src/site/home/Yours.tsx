// All of the home page that depends on who is looking. It loads apart, since a table needs none of it.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { language, needMessages } from "../../shared/i18n.ts";
import { prepareApp } from "../app/install.ts";
import { LatestGames } from "../history/YourGames.tsx";
import { keeping, loadPocket } from "../pocket/here.ts";
import { Today } from "./Today.tsx";
import { YourTables } from "./YourTables.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

/** Its children go between what is waiting and what is past. */
export default function Yours({ children }: { children?: ComponentChildren }) {
  useEffect(() => void prepareApp(), [language()]);
  useEffect(() => void (keeping.value && loadPocket().then(({ resume }) => resume(), () => {})), []);
  return (
    <>
      <div class="agenda">
        <YourTables />
        <Today />
      </div>
      {children}
      <LatestGames />
    </>
  );
}
