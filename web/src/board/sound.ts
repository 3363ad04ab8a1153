// Quiet sounds, synthesized so that there is nothing to download.

import { load, save } from "../shared/storage.ts";

/** Pitch in hertz, then start and length in seconds. */
type Note = [number, number, number];

const TUNES = {
  turn: [[587, 0, 0.14], [880, 0.11, 0.26]],
  card: [[330, 0, 0.05], [440, 0.04, 0.06]],
  place: [[196, 0, 0.09]],
  take: [[392, 0, 0.06], [330, 0.05, 0.06], [262, 0.1, 0.1]],
  flip: [[523, 0, 0.05], [698, 0.04, 0.1]],
  match: [[523, 0, 0.2], [659, 0.09, 0.2], [784, 0.18, 0.4]],
  miss: [[311, 0, 0.22], [233, 0.18, 0.4]],
  win: [[523, 0, 0.2], [659, 0.12, 0.2], [784, 0.24, 0.2], [1047, 0.36, 0.8], [659, 0.36, 0.8]],
} satisfies Record<string, Note[]>;
const VOLUME = 0.06;

export type Sound = keyof typeof TUNES;

let silent = load("muted") === true;
let audio: AudioContext | undefined;

export function muted(): boolean {
  return silent;
}

export function setMuted(value: boolean): void {
  silent = value;
  save("muted", value);
}

// Browsers start audio only from a gesture, and phones suspend it again in the background.
function wake(): void {
  if (silent || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", wake);
addEventListener("keyup", wake);

/** Plays nothing while muted or before the first gesture. `semitones` raises the pitch. */
export function play(name: Sound, semitones = 0): void {
  if (silent || audio?.state !== "running") return;
  for (const [pitch, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch, detune: semitones * 100 });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
