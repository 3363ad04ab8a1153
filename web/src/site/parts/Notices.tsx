import { useLayoutEffect, useState } from "preact/hooks";

interface Notice {
  id: number;
  text: string;
}

const SHOWN_MS = 7000;
/** A dialog hides the page from eyes and screen readers, so it has an outlet of its own. The last one shows. */
const outlets: ((notice: Notice | null) => void)[] = [];
let count = 0;

/** Says for a few seconds that something went wrong, or happened to the player. */
export function notify(text: string): void {
  outlets.at(-1)?.({ id: count++, text });
}

export function Notices() {
  const [notice, setNotice] = useState<Notice | null>(null);
  useLayoutEffect(() => {
    outlets.push(setNotice);
    return () => void outlets.splice(outlets.indexOf(setNotice), 1);
  }, []);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNotice(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return <div class="notices" role="alert">{notice && <p key={notice.id}>{notice.text}</p>}</div>;
}
