// Stand-ins for the parts that are fetched when they are first shown.

import { lazy } from "../parts/loading.tsx";

export const Keep = lazy(async () => ({ default: (await import("./Keep.tsx")).Keep }));
export const WhenKept = lazy(async () => ({ default: (await import("./Keep.tsx")).WhenKept }));
