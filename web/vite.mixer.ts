import { createHash } from "node:crypto";
import { type Plugin, transformWithOxc } from "vite";
import { icon } from "./src/mixer/offline/icon.ts";
import { page } from "./vite.shared.ts";

const ICON_SIZES = [192, 512];
const MANIFEST = JSON.stringify({
  name: "Color Mixer",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#16161a",
  theme_color: "#16161a",
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
});

/** Adds what makes the mixer install and work offline: a manifest, icons, the worker and its pack of files. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./app.webmanifest" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-192.png" }, injectTo: "head" },
    ],
    generateBundle: {
      // Last of all, when the page and the chunks are as they will be served.
      order: "post",
      async handler(_options, bundle) {
        const emit = (fileName: string, source: string | Uint8Array) =>
          this.emitFile({ type: "asset", fileName, source });
        const files = Object.values(bundle).map((
          file,
        ) => [file.fileName, file.type === "chunk" ? file.code : file.source]);
        const pack = JSON.stringify({ ...Object.fromEntries(files.sort()), "app.webmanifest": MANIFEST });
        const address = `assets/offline-${createHash("sha256").update(pack).digest("hex").slice(0, 10)}.json`;
        const source = await Deno.readTextFile(new URL("src/mixer/offline/worker.ts", import.meta.url));
        const { code } = await transformWithOxc(source, "worker.ts");
        emit(address, pack);
        emit("sw.js", `const PACK = "${address}";\n${code}`);
        emit("app.webmanifest", MANIFEST);
        for (const size of ICON_SIZES) emit(`icon-${size}.png`, icon(size));
      },
    },
  };
}

export default page("mixer", offline());
