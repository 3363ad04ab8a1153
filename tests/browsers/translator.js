// Stands in for a browser's page translation, into capital letters, and goes on with whatever text is new.
// Real ones differ in what they do to the text nodes. `translated` lists all that it was given.
(way) => {
  const done = new WeakMap();
  const text = (words) => {
    const node = new Text(words);
    done.set(node, words);
    return node;
  };
  const ways = {
    wrapping(run, words) {
      const font = document.createElement("font");
      font.append(text(words));
      run[0].before(font);
      for (const node of run) node.remove();
    },
    replacing(run, words) {
      for (const node of run.slice(1)) node.remove();
      run[0].replaceWith(text(words));
    },
    rewriting(run, words) {
      run.forEach((node, at) => done.set(node, node.data = at ? "" : words));
    },
  };
  globalThis.translated = [];

  function translate(parent) {
    const runs = [[]];
    for (const node of parent.childNodes) node instanceof Text ? runs.at(-1).push(node) : runs.push([]);
    for (const child of parent.children) translate(child);
    for (const run of runs.filter((run) => run.some((node) => done.get(node) !== node.data))) {
      const words = run.map(({ data }) => data).join("");
      translated.push(words);
      ways[way](run, words.toUpperCase());
    }
  }
  const changes = new MutationObserver(() => setTimeout(translate, 0, document.body));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate(document.body);
}
