import { number } from "../shared/i18n.ts";
import { cielab, hex, type Triple } from "./color.ts";
import type { Pair } from "./faults.ts";
import { fixed } from "./format.ts";
import "./swatches.css";

interface Props {
  name: string;
  srgb: Triple;
  class: string;
  /** Which numbers go with the color. What is left out is nowhere in the text, for a screen reader either. */
  shows: "nothing" | "hex" | "cielab" | "all";
}

export function Swatch({ name, srgb, shows, class: kind }: Props) {
  return (
    <figure class={`swatch ${kind}`}>
      <figcaption>
        <bdi class="swatch-name">{name}</bdi>
        {shows !== "nothing" && <bdi class="hex" dir="ltr">{hex(srgb)}</bdi>}
      </figcaption>
      <div class="swatch-color" style={{ background: hex(srgb) }} />
      {(shows === "cielab" || shows === "all") && (
        <div class="swatch-numbers" dir="ltr">
          <Readings names={["L*", "a*", "b*"]} values={cielab(srgb).map((value) => fixed(value))} />
          {shows === "all" && <Readings names={["R", "G", "B"]} values={srgb.map((byte) => number(byte))} />}
        </div>
      )}
    </figure>
  );
}

function Readings({ names, values }: { names: string[]; values: string[] }) {
  return (
    <dl>
      {names.map((name, index) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{values[index]}</dd>
          {" "}
        </div>
      ))}
    </dl>
  );
}

/** A target and a mix, touching. */
export function Beside({ target, mixed }: Pair) {
  return (
    <span class="pair">
      <Chip srgb={target} />
      <Chip srgb={mixed} />
    </span>
  );
}

export function Strip({ colors }: { colors: Triple[] }) {
  return (
    <span class="strip">{colors.map((srgb, at) => <span key={at} style={{ background: hex(srgb) }} />)}</span>
  );
}

/** A small sample of a color beside text that names it. */
export function Chip({ srgb }: { srgb: Triple }) {
  return <span class="chip" style={{ background: hex(srgb) }} />;
}
