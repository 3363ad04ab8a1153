import type { SiteAddress } from "../../shared/phones/address.ts";
import { lazy } from "../parts/loading.tsx";

const Phones = lazy(async () => {
  const { messages, Phones } = await import("../../shared/phones/Phones.tsx");
  await messages;
  return { default: Phones };
});

/** Only the server's own computer has anything to show here, so no phone loads it. */
export function PhonesNote({ site }: { site: SiteAddress }) {
  return site.unreachable || site.phones ? <Phones site={site} /> : null;
}
