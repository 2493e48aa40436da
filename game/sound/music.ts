import { bell, flute, harp, horn, type Instrument, marimba, strings, type Voice } from './voice.ts';

interface Style {
  /** The key's MIDI note, and its seven degrees in semitones. */
  tonic: number;
  scale: number[];
  beatMs: number;
  beats: number;
  lead: Instrument;
  backing: Instrument;
  /** Four bars each, as the degree that each chord stands on. None has the scale's diminished chord. */
  progressions: number[][];
}

export const THEMES = {
  // A waltz in C major.
  MENU: {
    tonic: 60,
    scale: [0, 2, 4, 5, 7, 9, 11],
    beatMs: 760,
    beats: 3,
    lead: bell,
    backing: harp,
    progressions: [
      [0, 5, 3, 4],
      [0, 2, 3, 0],
      [5, 3, 0, 4],
      [3, 4, 2, 5],
    ],
  },
  // A stroll in G Mixolydian.
  GATE: {
    tonic: 55,
    scale: [0, 2, 4, 5, 7, 9, 10],
    beatMs: 680,
    beats: 4,
    lead: flute,
    backing: harp,
    progressions: [
      [0, 6, 3, 0],
      [0, 4, 6, 3],
      [5, 3, 0, 6],
      [3, 0, 1, 4],
    ],
  },
  // Clockwork in D Dorian.
  CLOCKWORKS: {
    tonic: 62,
    scale: [0, 2, 3, 5, 7, 9, 10],
    beatMs: 620,
    beats: 4,
    lead: harp,
    backing: marimba,
    progressions: [
      [0, 3, 0, 6],
      [0, 2, 3, 4],
      [2, 6, 0, 3],
      [4, 3, 2, 0],
    ],
  },
  // Night air in A minor, in five.
  SUMMIT: {
    tonic: 57,
    scale: [0, 2, 3, 5, 7, 8, 10],
    beatMs: 720,
    beats: 5,
    lead: flute,
    backing: bell,
    progressions: [
      [0, 5, 2, 6],
      [0, 3, 5, 4],
      [5, 6, 0, 0],
      [3, 0, 5, 6],
    ],
  },
  // A gathering in F Lydian.
  LOBBY: {
    tonic: 65,
    scale: [0, 2, 4, 6, 7, 9, 11],
    beatMs: 480,
    beats: 4,
    lead: marimba,
    backing: harp,
    progressions: [
      [0, 1, 0, 4],
      [0, 2, 5, 1],
      [5, 4, 0, 1],
      [0, 4, 1, 0],
    ],
  },
  // A march in E minor.
  RAID: {
    tonic: 52,
    scale: [0, 2, 3, 5, 7, 8, 10],
    beatMs: 430,
    beats: 4,
    lead: horn,
    backing: marimba,
    progressions: [
      [0, 0, 5, 6],
      [0, 2, 6, 3],
      [5, 6, 0, 4],
      [3, 5, 6, 0],
    ],
  },
  // A gallop in G major.
  RACE: {
    tonic: 55,
    scale: [0, 2, 4, 5, 7, 9, 11],
    beatMs: 340,
    beats: 4,
    lead: flute,
    backing: marimba,
    progressions: [
      [0, 3, 4, 0],
      [0, 5, 1, 4],
      [3, 4, 2, 5],
      [5, 3, 0, 4],
    ],
  },
} satisfies Record<string, Style>;

export type Theme = keyof typeof THEMES;

export const barMsOf = (theme: Theme): number => THEMES[theme].beatMs * THEMES[theme].beats;

/** In degrees above a chord's root. */
const TRIAD = [0, 2, 4];
const BROKEN_CHORDS = [
  [0, 4, 7, 9, 7],
  [0, 2, 4, 7, 4],
  [0, 7, 4, 9, 4],
];

/** The tune stays between these degrees of the key. */
const [LOWEST, HIGHEST] = [4, 13];

/**
 * Improvises bar after bar, so that there is no loop to tire of. A phrase of four bars keeps one rhythm and ends on
 * a long note. The tune moves by step, and is on a note of the chord at every beat. Every third phrase it rests.
 */
export function* compose(theme: Theme, random: () => number): Generator<Voice[], never> {
  const { tonic, scale, beatMs, beats, lead, backing, progressions }: Style = THEMES[theme];
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const noteOf = (degree: number) => tonic + 12 * Math.floor(degree / 7) + (scale[degree % 7] ?? 0);
  const tune = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, i) => LOWEST + i);
  const halfBeats = Array.from({ length: beats * 2 }, (_, i) => i / 2);
  let sung = 7;

  for (let phrase = 0; ; phrase++) {
    const rhythm = halfBeats.filter((beat) => beat === 0 || random() < (beat % 1 ? 0.22 : 0.6));
    const broken = pick(BROKEN_CHORDS).slice(0, beats);
    for (const [bar, root] of pick(progressions).entries()) {
      const isLast = bar === 3;
      const voices = [
        ...TRIAD.flatMap((up) => strings(noteOf((root + up) % 7) - 12, 0, beatMs * beats * 2.2, 0.035)),
        ...broken.flatMap((up, beat) =>
          backing(noteOf(root + up) - 12, beat * beatMs, beatMs * 2.6, beat === 0 ? 0.08 : 0.05),
        ),
      ];
      for (const beat of phrase % 3 === 2 ? [] : isLast ? [0] : rhythm) {
        const fits = (degree: number) =>
          beat % 1
            ? Math.abs(degree - sung) === 1
            : Math.abs(degree - sung) <= 3 && TRIAD.includes((degree - root + 7) % 7);
        sung = pick(tune.filter(fits));
        voices.push(
          ...lead(noteOf(sung), beat * beatMs, beatMs * (isLast ? 5 : 2.4), 0.08 + 0.03 * random()),
        );
      }
      yield voices;
    }
  }
}
