import type { UserConfig } from "vite";

/** One page, built into a folder of the Python package with relative links, so that it works under any path. */
export function page(name: string): UserConfig {
  return {
    root: `src/${name}`,
    base: "./",
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    build: {
      outDir: `../../../src/huetable/static/${name}`,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // A built page is a copy of the libraries in it, so their licenses go with it.
      license: { fileName: "licenses.txt" },
      modulePreload: { polyfill: false },
    },
  };
}
