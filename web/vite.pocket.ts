import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import type { Release } from "./src/site/pocket/release.ts";
import { textsOf } from "./vite.app.ts";

/** From `scripts/build_pocket.py`. */
const PARTS = new URL("../src/huetable/static/pocket/parts.json", import.meta.url);

/** Adds what a device needs to keep the site: a pack of its files, and a list of that and Python's parts. */
export function keepable(): Plugin {
  return {
    name: "keepable",
    enforce: "post",
    generateBundle: {
      // Last of all, when the page and the chunks are as they will be served.
      order: "post",
      async handler(_options, bundle) {
        const parts = await Deno.readTextFile(PARTS).catch(() => null);
        if (!parts) return this.warn("There is no pocket to keep: scripts/build_pocket.py has not been run.");
        const hash = createHash("sha256").update(parts + JSON.stringify(textsOf(bundle))).digest("hex");
        const [list, address] = ["json", "bin"].map((type) => `assets/release-${hash.slice(0, 12)}.${type}`);
        const page = bundle["index.html"] as Rolldown.OutputAsset;
        page.source = String(page.source).replace("<title>", `<meta name="release" content="${list}">$&`);
        const pack = gzipSync(JSON.stringify(textsOf(bundle)));
        const release: Release = { site: { address, bytes: pack.length }, parts: JSON.parse(parts) };
        this.emitFile({ type: "asset", fileName: address, source: pack });
        this.emitFile({ type: "asset", fileName: list, source: JSON.stringify(release) });
      },
    },
  };
}
