import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { type Plugin, type Rolldown, transformWithOxc } from "vite";
import { lower } from "./src/older/lower.ts";
import minimum from "./src/older/minimum.json" with { type: "json" };
import type { Needs } from "./src/older/styles.ts";

export const TARGETS = Object.entries(minimum).map(([browser, version]) => browser + version);

const source = (name: string) => fileURLToPath(new URL(`src/older/${name}`, import.meta.url));
const inAssets = (path: string) => path.replace("assets/", "");

/** A script that has a function's source, and calls it. */
function calling(name: string, code: string, ...values: unknown[]): string {
  const call = `${name}(${values.map((value) => JSON.stringify(value))})`;
  return `(function(){${code.replace(/^export /gm, "")}\n${call}})()`;
}

/** Adds what is in `src/older`: the guard that every browser runs first, and what it gives to older ones. */
export function olderBrowsers(): Plugin {
  let polyfills: string;
  return {
    name: "older-browsers",
    enforce: "post",
    buildStart() {
      polyfills = this.emitFile({ type: "chunk", id: source("polyfills.ts"), name: "older-polyfills" });
    },
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const emit = (name: string, text: string) => {
          const hash = createHash("sha256").update(text).digest("hex").slice(0, 8);
          const file = name.replace(/(-[\w-]{8})?\./, `-${hash}.`);
          this.emitFile({ type: "asset", fileName: `assets/${file}`, source: text });
          return file;
        };
        const twins: Record<string, string> = {};
        const needs: Needs = { containers: [], queries: [], relations: [] };
        for (const path of Object.keys(bundle).filter((path) => path.endsWith(".css")).sort()) {
          const css = String((bundle[path] as Rolldown.OutputAsset).source);
          const lowered = lower(css, needs);
          if (lowered !== css) twins[inAssets(path)] = emit(`older-${inAssets(path)}`, lowered);
        }
        const { code } = await transformWithOxc(await Deno.readTextFile(source("styles.ts")), "styles.ts");
        const styles = emit("older-styles.js", calling("serveOlderStyles", code, twins, needs));
        // The minifier would write newer syntax.
        const plain = (await Deno.readTextFile(source("guard.js"))).replace(/^ *(\/[/*].*\n)?/gm, "");
        const guard = emit(
          "guard.js",
          calling("guard", plain, inAssets(this.getFileName(polyfills)), styles),
        );
        const page = bundle["index.html"] as Rolldown.OutputAsset;
        const script = `<script src="./assets/${guard}"></script>`;
        page.source = String(page.source).replace(/<script/, `${script}$&`);
      },
    },
  };
}
