// What chat apps and mail do to a link on its way.

/** Undoes percent-encoding, of which there may be a broken piece, and drops invisible marks of direction. */
export function unescaped(text: string): string {
  const decoded = new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get("text")!;
  return decoded.replaceAll("&amp;", "&").replace(/\p{Cf}/gu, "");
}

/** Apps take a last `-` or `_` for punctuation, and leave it out of the link. */
export function sealed(link: string): string {
  return link.replace(/-$/, "%2D").replace(/_$/, "%5F");
}
