import { bell, glide, harp, horn, marimba, run, type Voice } from './voice.ts';

/** A small speaker cannot play the low note, so a knock of noise goes with it. */
const thud = (gain: number, atMs = 0): Voice[] => [
  glide('sine', [170, 50], 320, gain, { atMs }),
  glide('noise', [700, 160], 180, gain * 1.3, { atMs }),
];

const growl = (hz: number, decayMs: number, gain: number): Voice[] => [
  glide('sawtooth', [hz, hz * 0.62], decayMs, gain, { attackMs: 110 }),
  glide('sawtooth', [hz * 1.07, hz * 0.68], decayMs, gain, { attackMs: 140 }),
  glide('noise', [620, 240], decayMs, gain * 2, { attackMs: 110 }),
];

const clicks = (times: number[], hz: number, gain: number): Voice[] =>
  times.map((atMs, i) => glide('noise', [hz + i * 140, hz], 55, gain, { atMs, attackMs: 3 }));

/** Tunes keep to C major, so that any two may overlap. What is heard most often is quietest. */
export const EFFECTS = {
  press: marimba(72, 0, 130, 0.17),
  choose: marimba(79, 0, 110, 0.14),
  unroll: [glide('noise', [900, 2800], 220, 0.15, { attackMs: 90 }), ...marimba(60, 230, 140, 0.12)],
  count: marimba(67, 0, 320, 0.3),
  go: run(bell, [72, 79], 0, 520, 0.2),

  charge: [glide('triangle', [262, 784], 160, 0.1, { attackMs: 170 }), ...run(bell, [76, 84], 70, 260, 0.12)],
  lightning: [
    glide('sawtooth', [1500, 130], 280, 0.2),
    ...clicks([0, 35, 85, 120], 2600, 0.35),
    glide('noise', [420, 110], 620, 0.7, { atMs: 70 }),
  ],
  fireball: [
    glide('noise', [300, 1300], 160, 0.4, { attackMs: 200 }),
    glide('noise', [900, 110], 640, 0.7, { atMs: 260 }),
  ],
  whirlwind: [
    glide('noise', [400, 2000], 380, 0.36, { attackMs: 220 }),
    glide('noise', [1700, 500], 480, 0.28, { atMs: 220, attackMs: 120 }),
    glide('sine', [520, 1040], 380, 0.06, { attackMs: 220 }),
  ],
  hit: thud(0.36),
  weakness: run(bell, [79, 84, 88, 91], 55, 480, 0.17),
  fizzle: [glide('triangle', [392, 147], 520, 0.26), glide('noise', [2400, 600], 380, 0.14)],
  swing: [glide('noise', [500, 1900], 110, 0.3, { attackMs: 110 })],
  blow: [...thud(0.4), glide('sawtooth', [220, 82], 260, 0.16)],
  step: thud(0.14),
  growl: growl(130, 480, 0.13),
  roar: [...growl(92, 1000, 0.19), ...run(horn, [45, 52], 0, 1100, 0.13)],
  defeat: [glide('sawtooth', [247, 62], 640, 0.18), ...thud(0.3, 420)],
  vanish: [glide('noise', [1800, 400], 320, 0.26), ...run(bell, [72, 76, 79], 60, 420, 0.14)],
  heal: run(harp, [57, 60, 64, 69], 85, 520, 0.19),
  menace: [glide('sawtooth', [82, 247], 260, 0.13, { attackMs: 520 }), ...clicks([380, 470, 540], 2200, 0.2)],
  riddle: run(bell, [76, 71, 77, 72], 110, 620, 0.16),
  loot: run(bell, [79, 84], 80, 380, 0.2),
  bag: [...marimba(64, 0, 160, 0.22), ...clicks([0], 1500, 0.16)],
  drink: [
    ...[0, 110, 220].map((atMs) => glide('sine', [240 + atMs / 2, 620 + atMs], 130, 0.26, { atMs })),
    ...run(bell, [79, 84], 70, 420, 0.13, 330),
  ],
  victory: [
    ...run(horn, [60, 64, 67], 120, 260, 0.24),
    ...run(horn, [64, 67, 72], 0, 1200, 0.17, 380),
    ...run(bell, [84, 88, 91], 90, 800, 0.08, 380),
  ],
  fall: [...run(harp, [69, 65, 62, 57], 210, 820, 0.22), ...thud(0.22, 500)],

  letter: [...marimba(84, 0, 70, 0.09), ...clicks([0], 2400, 0.06)],
  typo: [glide('triangle', [196, 147], 170, 0.24)],
  release: [
    glide('noise', [600, 3000], 360, 0.2, { attackMs: 110 }),
    ...run(bell, [72, 79, 84], 60, 520, 0.17),
  ],

  gem: bell(88, 0, 220, 0.12),
  jam: [...clicks([0, 75, 140], 1100, 0.3), ...thud(0.28, 220)],
  unlock: [...clicks([0, 80, 150, 210, 270], 1200, 0.3), ...thud(0.26, 440)],
  coins: run(bell, [96, 91, 98, 93, 100, 96, 91], 52, 240, 0.09),

  arrive: [glide('sine', [520, 1560], 180, 0.05, { attackMs: 90 }), ...run(bell, [84, 91], 70, 360, 0.1, 90)],
  cast: [
    glide('triangle', [330, 988], 140, 0.09, { attackMs: 110 }),
    ...run(bell, [79, 88], 70, 420, 0.15, 90),
  ],
  orb: bell(91, 0, 200, 0.07),
  tick: [...marimba(76, 0, 110, 0.2), ...clicks([0], 1900, 0.1)],
  volley: [
    ...[0, 140, 300, 440].map((atMs) =>
      glide('noise', [380 + atMs, 2200 + atMs * 2], 420, 0.24, { atMs, attackMs: 160 }),
    ),
    ...run(harp, [60, 64, 67, 72, 76, 79, 84], 60, 380, 0.1),
  ],
  barrage: [0, 90, 200, 280, 410].flatMap((atMs) => thud(0.15, atMs)),
  strike: [...thud(0.26), ...run(horn, [67, 72], 90, 420, 0.15)],
  shieldHit: [...thud(0.34), ...run(bell, [55, 62, 74], 0, 760, 0.12)],
  shatter: [
    ...thud(0.3),
    glide('noise', [5200, 1800], 520, 0.28),
    ...run(bell, [100, 95, 98, 91, 93, 86, 83], 48, 300, 0.08),
  ],
  mend: [
    glide('sine', [392, 784], 420, 0.07, { attackMs: 260 }),
    ...run(bell, [72, 76, 79, 84, 88], 75, 620, 0.11),
  ],
  plunder: [
    ...clicks([0, 60, 150], 3200, 0.16),
    ...run(bell, [91, 96, 93, 100, 96, 98, 103, 96, 100], 62, 260, 0.09),
  ],
  firework: [glide('noise', [900, 200], 260, 0.16), ...clicks([160, 230, 330, 390], 3400, 0.05)],
  triumph: [
    ...run(horn, [55, 60, 64], 100, 240, 0.22),
    ...run(horn, [65, 69, 72], 0, 320, 0.14, 320),
    ...run(horn, [67, 71, 74], 0, 320, 0.14, 520),
    ...run(horn, [60, 67, 72, 76], 0, 1200, 0.13, 740),
    ...run(bell, [84, 88, 91, 96], 90, 800, 0.08, 740),
    ...thud(0.2, 740),
  ],
  finish: [
    glide('noise', [1200, 3600], 220, 0.12, { attackMs: 60 }),
    ...run(bell, [72, 84, 88], 80, 700, 0.14),
  ],
  // It ends on a major chord: the class has not lost, it has not won yet.
  standoff: [
    ...run(horn, [57, 60, 65], 210, 520, 0.15),
    ...run(harp, [48, 55, 64, 67, 72], 55, 1100, 0.12, 650),
  ],
} satisfies Record<string, Voice[]>;

export type Effect = keyof typeof EFFECTS;
