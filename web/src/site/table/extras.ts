// The parts of a table that its first moments do not need. `later.tsx` fetches them, as one file.

import { needMessages } from "../../shared/i18n.ts";
import { Afterwards, LastGame } from "./Afterwards.tsx";
import { Chat } from "./Chat.tsx";
import { Learned } from "./Graduation.tsx";
import { Menu } from "./Menu.tsx";
import { Leave, Person } from "./Person.tsx";
import { ShareDevice } from "./ShareDevice.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

export default { Afterwards, Chat, LastGame, Learned, Leave, Menu, Person, ShareDevice };
