// What the pages use and older browsers lack. The check in `tests/browsers/minimum` reads these imports.

import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.map.group-by.js";
import "core-js/modules/es.object.group-by.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.at-alternative.js";
import dialogs from "dialog-polyfill";
import dialogStyles from "./dialog.css?url";

if (!("HTMLDialogElement" in globalThis)) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: dialogStyles }),
  );
  Object.assign(HTMLUnknownElement.prototype, {
    /** Registering gives the element a `showModal` of its own. */
    showModal(this: HTMLDialogElement) {
      // @ts-expect-error: its types are read as CommonJS, and its code is bundled as a module.
      dialogs.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
