import type { Plugin, UserConfig } from "vite";
import { olderBrowsers, TARGETS } from "./vite.older.ts";

/** One page, built into a folder of the Python package with relative links, so that it works under any path. */
export function page(name: string, ...plugins: Plugin[]): UserConfig {
  return {
    root: `src/${name}`,
    base: "./",
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    plugins: [olderBrowsers(), ...plugins],
    build: {
      target: TARGETS,
      outDir: `../../../src/huetable/static/${name}`,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // A built page is a copy of the libraries in it, so their licenses go with it.
      license: { fileName: "licenses.txt" },
      modulePreload: { polyfill: false },
    },
  };
}
