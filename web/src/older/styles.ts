// In an older browser: takes each style sheet's rewritten twin, and answers its `:has()` and container queries.
// A script by itself, which runs before the page's first sheet is linked. The build adds the call.

export interface Query {
  name: string;
  limits: { size: "width" | "height" | "ratio"; comparison: string; amount: number; unit?: string }[];
}

/** `subject:has(relatives)` */
export interface Relation {
  subject: string;
  relatives: string[];
}

export interface Needs {
  /** Selectors for every element that may be a container. */
  containers: string[];
  queries: Query[];
  relations: Relation[];
}

interface Box {
  name?: string;
  width: number;
  /** With `container-type: size` only. */
  height?: number;
  ratio?: number;
  em: number;
}

/** `twins` maps the names of files in this script's folder. */
export function serveOlderStyles(twins: Record<string, string>, needs: Needs): void {
  const folder = new URL(".", (document.currentScript as HTMLScriptElement).src).href;
  const changes = new MutationObserver(refresh);
  const sizes = new ResizeObserver(refresh);
  const watched = new WeakSet<Element>();
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const event of ["load", "change"]) document.addEventListener(event, refresh, true);

  function refresh(): void {
    for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) takeTwin(link);
    markRelations(needs.relations);
    if (document.body && needs.containers.length) {
      mark(document.body, [], undefined, new Set(document.querySelectorAll(needs.containers.join())));
    }
    changes.takeRecords();
  }

  function takeTwin(link: HTMLLinkElement): void {
    const twin = twins[link.href.slice(folder.length)];
    if (!twin) return;
    if (!document.querySelector(`link[href$="${twin}"]`)) return void (link.href = folder + twin);
    // The page missed its sheet under the other name. A second copy would overrule those that came between.
    link.remove();
    link.dispatchEvent(new Event("load"));
  }

  /** `around` are the containers around the element, the nearest first, and `fits` the queries that they meet. */
  function mark(
    element: HTMLElement,
    around: Box[],
    fits: string | undefined,
    containers: Set<Element>,
  ): void {
    const box = containers.has(element) && measure(element);
    if (box) {
      if (!watched.has(element)) sizes.observe(element);
      watched.add(element);
      around = [box, ...around];
      fits = needs.queries.flatMap((query, number) => holds(query, around) ? number : []).join(" ");
    }
    for (const child of element.children as HTMLCollectionOf<HTMLElement>) {
      if (child.dataset.fits !== fits) child.dataset.fits = fits ?? "";
      if (containers.has(element)) {
        setUnit(child, "--cqi", box ? box.width : undefined);
        setUnit(child, "--cqb", box ? box.height : undefined);
      }
      mark(child, around, fits, containers);
    }
  }
}

function markRelations(relations: Relation[]): void {
  const marks = new Map(
    [...document.querySelectorAll<HTMLElement>("[data-has]")].map((marked) => [marked, ""]),
  );
  relations.forEach(({ subject, relatives }, number) => {
    for (const element of document.querySelectorAll<HTMLElement>(subject)) {
      // `:scope` could not reach its siblings.
      element.toggleAttribute("data-subject");
      const has = element.parentNode!.querySelector(relatives.map((one) => `[data-subject] ${one}`).join());
      element.toggleAttribute("data-subject");
      if (has) marks.set(element, `${marks.get(element) ?? ""} ${number}`);
    }
  });
  for (const [element, has] of marks) if (element.dataset.has !== has) element.dataset.has = has;
}

function setUnit(element: HTMLElement, unit: string, whole?: number): void {
  element.style.setProperty(unit, whole === undefined ? "" : `${whole / 100}px`);
}

function measure(element: Element): Box | undefined {
  const style = getComputedStyle(element);
  const [type, name] = style.getPropertyValue("--container").trim().split(" ");
  if (!type.endsWith("size")) return undefined;
  const pixels = (property: string) => parseFloat(style.getPropertyValue(property)) || 0;
  const inner = (size: string, ...sides: string[]) =>
    sides.reduce(
      (rest, side) => rest - pixels(`padding-${side}`) - pixels(`border-${side}-width`),
      pixels(size),
    );
  const width = inner("width", "left", "right");
  const height = type === "size" ? inner("height", "top", "bottom") : undefined;
  return { name, width, height, ratio: height && width / height, em: pixels("font-size") };
}

function holds({ name, limits }: Query, around: Box[]): boolean {
  const box = around.find((box) =>
    (!name || box.name === name) && limits.every(({ size }) => box[size] !== undefined)
  );
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return box !== undefined && limits.every(({ size, comparison, amount, unit }) => {
    const excess = box[size]! - amount * (unit === "rem" ? rem : unit === "em" ? box.em : 1);
    return comparison.includes(excess > 0 ? ">" : excess < 0 ? "<" : "=");
  });
}
