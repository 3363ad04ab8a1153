import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { installable, textsOf, workerCode } from "./vite.app.ts";
import { page } from "./vite.shared.ts";

/** Adds what makes the mixer work offline: the worker, and its pack of all the files that are text. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle: {
      // Last of all, when the page and the chunks are as they will be served.
      order: "post",
      async handler(_options, bundle) {
        const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
        const pack = JSON.stringify(textsOf(bundle));
        const address = `assets/offline-${createHash("sha256").update(pack).digest("hex").slice(0, 10)}.json`;
        emit(address, pack);
        emit("sw.js", `const PACK = "${address}";\n${await workerCode("src/mixer/offline/worker.ts")}`);
      },
    },
  };
}

export default page("mixer", installable({ name: "Color Mixer", color: "#16161a" }), offline());
