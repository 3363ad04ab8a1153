// A browser's page translation puts text nodes of its own in place of Preact's, which would go on updating nodes
// that nobody sees. So Preact's are put back for the moment that it renders. Where it then changes something they
// stay, for the browser to translate afresh; everywhere else the translation returns before the screen is drawn.

import { options } from "preact";

/** An element's children as Preact left them, and for those that are text, the text. */
type Children = Map<ChildNode, string | null>;

const EVERYTHING = { subtree: true, childList: true, characterData: true, characterDataOldValue: true };
const translated = new Map<Node, Children>();
const observer = new MutationObserver(notice);

export function followTranslation(): void {
  observer.observe(document.body, EVERYTHING);
  options.debounceRendering = (render) => queueMicrotask(() => untranslated(render));
}

/** Any change to text that is made between two renders is the translator's. */
function notice(records: MutationRecord[]): void {
  for (const { target, removedNodes } of records) {
    const parent = target instanceof Text ? target.parentNode : [...removedNodes].some(isText) && target;
    if (parent && !translated.has(parent)) translated.set(parent, childrenBefore(parent, records));
  }
}

const isText = (node: Node) => node instanceof Text;

function childrenBefore(parent: Node, records: MutationRecord[]): Children {
  let nodes: Node[] = [...parent.childNodes];
  for (
    const { addedNodes, removedNodes, previousSibling } of records.filter(({ target }) => target === parent)
      .reverse()
  ) {
    nodes = nodes.filter((node) => ![...addedNodes].includes(node));
    nodes.splice(nodes.indexOf(previousSibling!) + 1, 0, ...removedNodes);
  }
  const textOf = (node: Node) => records.find(({ target }) => target === node)?.oldValue ?? node.nodeValue;
  return new Map(nodes.map((node) => [node as ChildNode, textOf(node)]));
}

function untranslated(render: () => void): void {
  notice(observer.takeRecords());
  const lent = [...translated].map(([parent, own]) => {
    const displaced = [...own.keys()].filter((node) => node.parentNode !== parent);
    return { parent, own, displaced, undo: arrange(parent, own) };
  });
  observer.takeRecords();
  try {
    render();
  } finally {
    const changed = new Set(observer.takeRecords().map(({ target }) => target));
    for (const { parent, own, displaced, undo } of lent.reverse()) {
      const stale = [...changed].some((node) =>
        node === parent || (isText(node) && own.has(node)) || displaced.some((one) => one.contains(node))
      );
      if (stale || !parent.isConnected) {
        // Some translators move words from one text node to the next.
        for (const [node, text] of own) {
          if (!changed.has(node) && node.nodeValue !== text) node.nodeValue = text;
        }
        translated.delete(parent);
      } else undo();
    }
    observer.takeRecords();
  }
}

/** Gives the parent these children, and moves none that is in place: it may have the focus. Returns the way back. */
function arrange(parent: Node, children: Children): () => void {
  const moves: [ChildNode, ParentNode | null, Node | null][] = [];
  const move = (node: ChildNode, to: Node | null, before: Node | null) =>
    to ? to.insertBefore(node, before) : node.remove();
  const note = (node: ChildNode) => moves.unshift([node, node.parentNode, node.nextSibling]);
  for (const node of [...parent.childNodes].filter((node) => !children.has(node))) {
    note(node);
    node.remove();
  }
  [...children.keys()].forEach((node, at) => {
    if (parent.childNodes[at] === node) return;
    note(node);
    move(node, parent, parent.childNodes[at] ?? null);
  });
  return () => moves.forEach((back) => move(...back));
}
