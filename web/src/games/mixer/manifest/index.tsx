// The mixer's tile. The game itself is a page of its own, in `web/src/mixer`.

import type { SoloManifest } from "../../manifest.ts";
import "./art.css";

function Art() {
  return ["red", "green", "blue"].map((light) => <span key={light} class="art-light" data-light={light} />);
}

export const mixer: SoloManifest = {
  name: "mixer",
  place: 9,
  Art,
  links: { play: "mixer/", learn: "mixer/#guide" },
  daily: { href: "mixer/#daily", key: "mixer", standing: () => import("../daily.ts") },
};
