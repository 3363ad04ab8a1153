// Every game of the site, one a line.

export { coloretto } from "./coloretto/manifest/index.tsx";
export { crowd } from "./crowd/manifest/index.tsx";
export { master } from "./master/manifest/index.tsx";
export { match } from "./match/manifest/index.tsx";
export { mixer } from "./mixer/manifest/index.tsx";
export { race } from "./race/manifest/index.tsx";
