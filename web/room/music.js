// A quiet guitar that wanders over the Andalusian cadence.
import { useEffect } from "../shell/html.js";
import { musicOn, soundOn } from "../shell/preferences.js";
import { audio, pluck } from "../shell/sound.js";
import { useStore } from "../shell/store.js";

const BEAT_MS = 380;
const CHORDS = [
  [45, 57, 60, 64, 69],
  [43, 55, 59, 62, 67],
  [41, 53, 57, 60, 65],
  [40, 52, 56, 59, 64],
];
const PICKING = [0, 1, 2, 3, 2, 4, 0, 2, 3, 4, 3, 2];

/** Plays while `wanted`, if the reader has music on and is looking. @param {boolean} wanted */
export function useMusic(wanted) {
  const playing = [wanted, useStore(musicOn), useStore(soundOn)].every(Boolean);
  useEffect(() => {
    if (!playing) return;
    let beat = 0;
    const timer = setInterval(() => {
      if (document.hidden || audio()?.state !== "running") return;
      const chord = CHORDS[Math.floor(beat / PICKING.length) % CHORDS.length];
      const string = PICKING[beat++ % PICKING.length];
      pluck(chord[string], 0, string ? 1.4 : 2.6, string ? 0.035 : 0.07);
      if (Math.random() < 0.2)
        pluck(chord[2 + Math.floor(Math.random() * 3)] + 12, 0.02, 1.8, 0.025);
    }, BEAT_MS);
    return () => clearInterval(timer);
  }, [playing]);
}
