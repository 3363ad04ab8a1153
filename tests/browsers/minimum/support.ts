// What MDN's data says of the oldest browsers that the pages are for.

import data from "@mdn/browser-compat-data" with { type: "json" };
import minimum from "../../../web/src/older/minimum.json" with { type: "json" };

interface Support {
  version_added: string | false;
  version_removed?: string;
  prefix?: string;
  alternative_name?: string;
  flags?: unknown;
  partial_implementation?: boolean;
}

/** A feature, and by name those under it. */
export type Feature = { [name: string]: Feature } & {
  __compat?: { support: Record<string, Support | Support[]> };
};

export const FEATURES = data as unknown as Feature;
const OLDEST = Object.entries(minimum).map(([browser, version]) =>
  [browser === "ios" ? "safari_ios" : browser, version] as const
);

/** Whether one of the oldest browsers lacks it. It may have it under one of `prefixes`, or else in part. */
export function tooNew(
  feature: Feature | undefined,
  { prefixes = [] as string[], wholly = false } = {},
): boolean {
  const support = feature?.__compat?.support;
  return support !== undefined &&
    OLDEST.some(([browser, oldest]) =>
      ![support[browser]].flat().some((
        { version_added, version_removed, prefix, alternative_name, flags, partial_implementation },
      ) =>
        version(version_added) <= oldest && oldest < version(version_removed) &&
        !flags && !(partial_implementation && wholly) && !alternative_name &&
        (!prefix || prefixes.includes(prefix))
      )
    );
}

function version(text: string | false | undefined): number {
  return parseFloat(String(text).replace("≤", "")) || Infinity;
}

export function under(feature: Feature): [string, Feature][] {
  return Object.entries(feature as Record<string, Feature>).filter(([name]) => name !== "__compat");
}
