/** `huetable export-mixer` takes this attribute out, as there is no site above an exported mixer. */
export function inSite(): boolean {
  return "inSite" in document.body.dataset;
}

/** The address at which the site opens a table. The mixer itself sends nothing. */
export function newTable(table: { game: string; name: string; options: object }): string {
  return `../#${new URLSearchParams({ new: JSON.stringify(table) })}`;
}
