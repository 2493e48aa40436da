import { expect, test } from '@jest/globals';
import { MODE_OF } from '../../rules/battle/kinds.ts';
import { rematchCard } from '../../rules/battle/rematch.ts';
import { resolve } from '../../rules/battle/resolve.ts';
import { DEFAULT_SETTINGS } from '../../rules/battle/settings.ts';
import { offerSpells } from '../../rules/battle/spellbook.ts';
import { startBattle } from '../../rules/battle/start.ts';
import { fitTo, nextOf } from '../../rules/battle/work.ts';
import { standingOf } from '../../rules/lessons/marks.ts';
import { pick } from '../../rules/random.ts';
import { seededRandom } from '../support/seeded.ts';
import { bankOf, STARTER_MONSTERS } from '../support/table-battle.ts';

/** A pupil who clicks any option. */
function clickThrough(seed, length, mode, tower = STARTER_MONSTERS) {
  const random = seededRandom(seed);
  const bank = bankOf(length).map(rematchCard);
  const paper = bank.map(({ questionId }) => questionId);
  const cardsFor = (work) => nextOf(work).map((id) => bank[paper.indexOf(id)]);
  const left = { untried: paper, missed: [], untilRight: mode === 'UNTIL_RIGHT' };
  const settings = { ...DEFAULT_SETTINGS, ...MODE_OF.MARKED };
  let state = startBattle(
    { level: 'HARD', settings, candidates: cardsFor(left), ...fitTo(left, tower) },
    0,
    random,
  );
  const events = [];
  while (state.outcome === 'PLAYING') {
    if (!state.scroll) {
      state = offerSpells(state, cardsFor(state.work), random);
      ({ state } = resolve(
        state,
        { type: 'OPEN_SPELL', spellId: pick(state.spellbook, random).id },
        0,
        random,
      ));
    }
    const step = resolve(
      state,
      { type: 'CAST', optionIds: [pick(state.scroll.options, random).id] },
      0,
      random,
    );
    events.push(...step.events);
    ({ state } = step);
  }
  const tries = events.flatMap(({ result }, answeredAt) =>
    result
      ? {
          questionId: result.spell.card.questionId,
          share: result.share,
          isFirstTry: !!result.isFirstTry,
          answeredAt,
        }
      : [],
  );
  return { state, events, tries, standing: standingOf(paper, tries, mode, Infinity) };
}

test.each(['ONCE_EACH', 'UNTIL_RIGHT'])(
  'a battle for %s ends, with a boss, exactly when the work does',
  (mode) => {
    let revivals = 0;
    for (const length of [1, 2, 3, 4, 5, 9, 10, 13, 24, 25, 37, 100]) {
      const { state, events, tries, standing } = clickThrough(length, length, mode);
      expect([state.outcome, standing.done]).toEqual(['WON', length]);
      expect(standing.finishedAt).toBe(tries.at(-1).answeredAt);
      expect(tries.filter(({ isFirstTry }) => isFirstTry)).toHaveLength(length);
      expect(events.filter(({ type }) => type === 'MonsterDefeated')).toHaveLength(state.lineup.length);
      expect(state.lineup.map(({ trick }) => trick !== null).indexOf(true)).toBe(state.lineup.length - 1);
      revivals += events.filter(({ type }) => type === 'MageRevived').length;
    }
    expect(revivals).toBeGreaterThan(0);
  },
);

test('a school with one monster and no boss still has its work done', () => {
  expect(clickThrough(1, 10, 'UNTIL_RIGHT', STARTER_MONSTERS.slice(0, 1)).standing.done).toBe(10);
});

test.each(['ONCE_EACH', 'UNTIL_RIGHT'])('random clickers average chance in %s', (mode) => {
  const marks = Array.from({ length: 300 }, (_, seed) => clickThrough(seed, 10, mode).standing.mark);
  expect(Math.abs(marks.reduce((sum, mark) => sum + mark) / marks.length - 2.5)).toBeLessThan(0.25);
});
