import { expect, test } from '@jest/globals';
import { EFFECTS } from '../../game/sound/effects.ts';
import { barMsOf, compose, THEMES } from '../../game/sound/music.ts';
import { hzOf } from '../../game/sound/voice.ts';
import { seededRandom } from '../support/seeded.ts';

test.each(Object.entries(EFFECTS))('%s is short, and starts without a click', (_, voices) => {
  for (const { atMs, attackMs, decayMs, hz, toHz = hz } of voices) {
    expect(attackMs).toBeGreaterThanOrEqual(3);
    expect(atMs + attackMs + decayMs).toBeLessThan(2000);
    expect(Math.min(hz, toHz)).toBeGreaterThanOrEqual(40);
  }
});

test.each(Object.keys(THEMES))('%s stays in its key, and never repeats eight bars in 400', (theme) => {
  const { tonic, scale } = THEMES[theme];
  const music = compose(theme, seededRandom(theme));
  const bars = Array.from({ length: 400 }, () => music.next().value);
  const degrees = bars.flat().map(({ hz }) => (Math.round(12 * Math.log2(hz / hzOf(tonic))) + 48) % 12);
  // A flute's third partial is a fifth above its note, which for one degree falls outside the key.
  const partials = bars.flat().map(({ gain }) => gain < 0.01);
  expect(degrees.filter((degree, i) => !partials[i] && !scale.includes(degree))).toEqual([]);
  expect(bars.flat().filter(({ atMs }) => atMs >= barMsOf(theme))).toEqual([]);

  const written = bars.map((bar) => bar.map(({ hz, atMs }) => `${hz}@${atMs}`).join());
  const passages = written.slice(7).map((_, i) => written.slice(i, i + 8).join('|'));
  expect(new Set(passages).size).toBe(passages.length);
});
