import { type Plugin, type Rolldown, transformWithOxc } from "vite";

/** Those of the pictures in each page's `public` folder. */
const ICON_SIZES = [192, 512];

interface App {
  name: string;
  color: string;
}

function manifestOf({ name, color }: App): string {
  return JSON.stringify({
    name,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: color,
    theme_color: color,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

/** A service worker's source as a classic script, which imports nothing. */
export async function workerCode(path: string): Promise<string> {
  const source = await Deno.readTextFile(new URL(path, import.meta.url));
  return (await transformWithOxc(source, "worker.ts")).code;
}

/** A page's built files, by their paths. All are text. */
export function textsOf(bundle: Rolldown.OutputBundle): Record<string, string> {
  const files = Object.values(bundle).map((file) => {
    const content = file.type === "chunk" ? file.code : file.source;
    return [file.fileName, typeof content === "string" ? content : new TextDecoder().decode(content)];
  });
  return Object.fromEntries(files.sort());
}

/** Adds what lets a page be installed: a manifest that names its icons. `worker` is the source of its `sw.js`. */
export function installable(app: App, worker?: string): Plugin {
  return {
    name: "installable",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./app.webmanifest" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-192.png" }, injectTo: "head" },
    ],
    async generateBundle() {
      const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
      emit("app.webmanifest", manifestOf(app));
      if (worker) emit("sw.js", await workerCode(worker));
    },
  };
}
