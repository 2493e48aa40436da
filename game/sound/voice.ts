/** One note or one hiss. Every sound is a list of these. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** The pitch, or the middle of a noise's band. It glides to `toHz`. */
  hz: number;
  toHz?: number;
  atMs: number;
  /** How long it takes to swell, and then to die away. */
  attackMs: number;
  decayMs: number;
  gain: number;
}

/** From a MIDI note number: 60 is middle C. */
export const hzOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

type Shape = Partial<Pick<Voice, 'atMs' | 'attackMs'>>;

export function glide(
  wave: Voice['wave'],
  [hz, toHz]: [number, number],
  decayMs: number,
  gain: number,
  shape: Shape = {},
): Voice {
  return { wave, hz, toHz, atMs: 0, attackMs: 5, decayMs, gain, ...shape };
}

/** A note on an instrument. */
export type Instrument = (note: number, atMs: number, decayMs: number, gain: number) => Voice[];

/** Each partial is a multiple of the pitch and a share of the loudness. Higher ones die sooner. */
const instrument =
  (wave: Voice['wave'], attackMs: number, ...partials: [number, number][]): Instrument =>
  (note, atMs, decayMs, gain) =>
    partials.map(([multiple, share]) => ({
      wave,
      hz: hzOf(note) * multiple,
      atMs,
      attackMs,
      decayMs: decayMs / Math.sqrt(multiple),
      gain: gain * share,
    }));

export const bell = instrument('sine', 5, [1, 0.8], [2, 0.2], [4.01, 0.07]);
export const harp = instrument('triangle', 7, [1, 0.9], [2, 0.15]);
export const marimba = instrument('sine', 5, [1, 0.9], [3.98, 0.14]);
export const flute = instrument('sine', 90, [1, 0.7], [2, 0.12], [3, 0.05]);
export const horn = instrument('sawtooth', 35, [1, 0.5], [1.004, 0.4]);
export const strings = instrument('triangle', 900, [1, 0.6], [1.003, 0.4]);

/** Notes one after another. */
export const run = (
  play: Instrument,
  notes: number[],
  stepMs: number,
  decayMs: number,
  gain: number,
  atMs = 0,
): Voice[] => notes.flatMap((note, i) => play(note, atMs + i * stepMs, decayMs, gain));
