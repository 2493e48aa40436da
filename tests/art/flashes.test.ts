import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FlashLimit, isFlash } from '../../game/stage/flash-limit.ts';
import { bossCharges, bossEnters, bossHeals, bossShifts } from '../../game/stage/duel/boss-acts.ts';
import { spellHits } from '../../game/stage/duel/mage-acts.ts';
import { monsterAttacks, monsterDies } from '../../game/stage/duel/monster-acts.ts';
import { Timeline } from '../../game/stage/timeline.ts';

/** When each flash of an animation starts. */
function flashesOf(write) {
  const flashes = [];
  const note = (frame, startMs) => isFlash(frame) && flashes.push(startMs);
  const ignore = () => {};
  const show = { picture: note, scatter: note, impact: note, sound: ignore, shake: ignore, number: ignore };
  const spot = { x: 0, y: 0 };
  const arena = { stage: {}, target: spot, mage: { focus: spot }, monster: {}, marks: { scale: 1 } };
  write({ arena, show, timeline: new Timeline() });
  return flashes;
}

test.each([
  ['lightning', 2, (script) => spellHits(script, { element: 'LIGHTNING', isWeakness: true })],
  ['a fireball', 1, (script) => spellHits(script, { element: 'FIREBALL', isWeakness: true })],
  ['a whirlwind', 1, (script) => spellHits(script, { element: 'WHIRLWIND', isWeakness: true })],
  ['a blow', 2, monsterAttacks],
  ['a death', 0, monsterDies],
  ["a boss's entrance", 0, bossEnters],
  ['healing', 0, bossHeals],
  ['charging', 0, bossCharges],
  ['a change of weakness', 0, (script) => bossShifts(script, 'LIGHTNING')],
])('%s has %i flashes', (_, count, write) => {
  expect(flashesOf(write)).toHaveLength(count);
});

test('at any pace of play, no second holds more than three flashes, and the first three always show', () => {
  const gaps = fc.array(fc.nat(600), { minLength: 3, maxLength: 60 });
  const property = fc.property(gaps, (gapsMs) => {
    const limit = new FlashLimit();
    let nowMs = 0;
    const asked = gapsMs.map((gapMs) => (nowMs += gapMs));
    const shown = asked.filter((ms) => limit.admits(ms));
    expect(shown.slice(0, 3)).toEqual(asked.slice(0, 3));
    shown.slice(3).forEach((ms, i) => expect(ms - shown[i]).toBeGreaterThan(1000));
  });
  fc.assert(property, { seed: 1 });
});
