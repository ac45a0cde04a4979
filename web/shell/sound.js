// Every sound is synthesised, so there is nothing to download.
import { soundOn } from "./preferences.js";

/** @type {AudioContext | null} */
let context = null;

/** The audio context, or null until a tap or key has allowed sound. */
export const audio = () => context;

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}

/**
 * Plucks a string.
 * @param {number} note a MIDI number @param {number} delay @param {number} seconds
 * @param {number} volume
 */
export function pluck(note, delay, seconds, volume) {
  if (!context) return;
  const start = context.currentTime + delay;
  const frequency = 440 * 2 ** ((note - 69) / 12);
  const string = new OscillatorNode(context, { type: "triangle", frequency });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  string.connect(level).connect(context.destination);
  string.start(start);
  string.stop(start + seconds);
}

/** The notes of each sound, the seconds between them, and how long each rings. */
const SOUNDS = {
  tap: { notes: [76], step: 0, ring: 0.06 },
  move: { notes: [57, 64], step: 0.04, ring: 0.18 },
  refused: { notes: [50, 49], step: 0.09, ring: 0.2 },
  tick: { notes: [88], step: 0, ring: 0.07 },
  turn: { notes: [76, 81], step: 0.11, ring: 0.6 },
  start: { notes: [64, 69, 73], step: 0.09, ring: 0.6 },
  win: { notes: [69, 73, 76, 81, 76, 81, 85], step: 0.12, ring: 1 },
  loss: { notes: [69, 67, 65, 64], step: 0.24, ring: 1 },
  draw: { notes: [69, 74, 69], step: 0.18, ring: 0.8 },
};

/** Plays a sound, unless sound is muted. @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!soundOn.value) return;
  const { notes, step, ring } = SOUNDS[name];
  for (const [index, note] of notes.entries()) pluck(note, index * step, ring, 0.2);
}
