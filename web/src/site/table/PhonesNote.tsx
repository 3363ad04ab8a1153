import type { SiteAddress } from "../../shared/phones/address.ts";
import { useModule } from "../parts/loading.tsx";

async function load() {
  const { messages, Phones } = await import("../../shared/phones/Phones.tsx");
  await messages;
  return { default: Phones };
}

function Loaded({ site }: { site: SiteAddress }) {
  const [Phones] = useModule(load);
  return Phones ? <Phones site={site} /> : null;
}

/** Only the server's own computer has anything to show here, so no phone loads it. */
export function PhonesNote({ site }: { site: SiteAddress }) {
  return site.unreachable || site.phones ? <Loaded site={site} /> : null;
}
