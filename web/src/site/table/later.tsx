// Stand-ins for the parts of a table that are fetched when they are first shown.

import type { ComponentType } from "preact";
import { lazy, preload, useModule } from "../parts/loading.tsx";
import type extras from "./extras.ts";

const load = () => import("./extras.ts");

/** So that they are there when the network is not. */
export const preloadExtras = () => preload(load);

function extra<Name extends keyof typeof extras>(name: Name) {
  return ((props: object) => {
    const [all, meanwhile, failed] = useModule(load);
    const Loaded = all?.[name] as ComponentType | undefined;
    return Loaded ? <Loaded {...props} /> : failed ? meanwhile : null;
  }) as unknown as typeof extras[Name];
}

export const Afterwards = extra("Afterwards");
export const Chat = extra("Chat");
export const ClaimForm = extra("ClaimForm");
export const ClaimsAsked = extra("ClaimsAsked");
export const ClaimWaiting = extra("ClaimWaiting");
export const LastGame = extra("LastGame");
export const Learned = extra("Learned");
export const Menu = extra("Menu");
export const NextUp = extra("NextUp");
export const Person = extra("Person");
export const Scoreboard = extra("Scoreboard");
export const ShareDevice = extra("ShareDevice");

export const Invite = lazy(() => import("./Invite.tsx"));
export const Slow = lazy(() => import("../slow/Slow.tsx"));
export const Television = lazy(() => import("./Television.tsx"));
export const WayIn = lazy(() => import("./WayIn.tsx"));
