// The name that was last used on this device.

import { load, save } from "./storage.ts";

export function lastName(): string {
  const name = load("name");
  return typeof name === "string" ? name : "";
}

export function rememberName(name: string): void {
  save("name", name);
}
