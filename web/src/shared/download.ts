import { copy } from "./clipboard.ts";
import { t } from "./i18n.ts";

/** Offers the player a file. */
export function saveFile(name: string, content: string | Blob, type = "application/json"): void {
  const file = new Blob([content], { type });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  // The browsers inside Android's apps drop a `blob:`, and give the page no sign of it.
  if (navigator.userAgent.includes("; wv)")) offerAnotherWay(file);
}

async function offerAnotherWay(file: Blob): Promise<void> {
  if (file.type.startsWith("image/")) return alert(t("cannot-save-picture"));
  const text = await file.text();
  if (confirm(t("cannot-save-file")) && !await copy(text)) prompt(t("cannot-copy-file"), text);
}

/** An address for a picture that any browser can save from, as some cannot from a `blob:`. */
export function dataAddress(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
