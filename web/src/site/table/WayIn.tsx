import { useSiteAddress } from "../../shared/phones/address.ts";
import { TableCode } from "./TableCode.tsx";

/** What to type, for someone who reads it from across the room. */
export default function WayIn({ code }: { code: string }) {
  return (
    <>
      <p class="muted" dir="ltr">{useSiteAddress().root.replace(/^https?:\/\/|\/$/g, "")}</p>
      <TableCode code={code} />
    </>
  );
}
