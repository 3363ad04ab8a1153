// The parts of a table that its first moments do not need. `later.tsx` fetches them, as one file.

import { needMessages } from "../../shared/i18n.ts";
import { Afterwards, LastGame } from "./Afterwards.tsx";
import { Chat } from "./Chat.tsx";
import { ClaimForm, ClaimsAsked, ClaimWaiting } from "./Claims.tsx";
import { Learned } from "./Graduation.tsx";
import { Menu } from "./Menu.tsx";
import { NextUp } from "./NextUp.tsx";
import { Person } from "./Person.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { ShareDevice } from "./ShareDevice.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

export default {
  Afterwards,
  Chat,
  ClaimForm,
  ClaimsAsked,
  ClaimWaiting,
  LastGame,
  Learned,
  Menu,
  NextUp,
  Person,
  Scoreboard,
  ShareDevice,
};
