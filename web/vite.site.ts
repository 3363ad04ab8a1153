import { mergeConfig } from "vite";
import { installable } from "./vite.app.ts";
import { keepable } from "./vite.pocket.ts";
import { page } from "./vite.shared.ts";

const app = installable({ name: "Huetable", color: "#2a263b" }, "src/site/app/worker.ts");

/** What every page starts with is one file. It would else be cut up by which later parts share it, and zip worse. */
const start = {
  name: "site",
  tags: ["$initial"],
  // The polyfills are an entry of their own, which must run first.
  test: (path: string) => !/[\\/](older|core-js|dialog-polyfill|pako)[\\/]/.test(path),
};

/** So are the messages that it starts with, in each language. */
const messages = {
  debugName: "messages",
  name: (path: string) =>
    path.match(/src\/(?:shared|board|site|games\/\w+\/manifest)\/locales\/([\w-]+)\.ftl/)?.[1],
};

export default mergeConfig(page("site", app, keepable()), {
  worker: { format: "es" },
  build: { rolldownOptions: { output: { codeSplitting: { groups: [start, messages] } } } },
});
