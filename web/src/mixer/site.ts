/** `huetable export-mixer` takes this attribute out, as there is no site above an exported mixer. */
export function inSite(): boolean {
  return "inSite" in document.body.dataset;
}
