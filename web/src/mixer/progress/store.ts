import { Stored } from "../../mixing/stored.ts";
import { salvage } from "./progress.ts";

export const storedProgress = new Stored("mixer", (stored) => salvage(stored).progress);
