/** `huetable export-mixer` takes this attribute out, as there is no site above an exported mixer. */
export function inSite(): boolean {
  return "inSite" in document.body.dataset;
}

/** Whether that site has a server, and so tables for a class. An exported one has none. */
export function hasServer(): boolean {
  return document.body.dataset.inSite === "";
}

/** The address at which the site opens a table. The mixer itself sends nothing. */
export function newTable(table: { game: string; name: string; options: object }): string {
  return `../#${new URLSearchParams({ new: JSON.stringify(table) })}`;
}
