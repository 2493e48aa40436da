import { expect, test } from '@jest/globals';
import { newsOf } from '../../game/scenes/battle/news.ts';

const book = { names: { en: 'Hungry Book' }, health: 36, damage: 8, weakness: 'FIREBALL', trick: null };
const troll = {
  names: { en: 'Tardy Troll' },
  health: 68,
  damage: 10,
  weakness: 'LIGHTNING',
  trick: 'HEAL_ON_MISS',
};
const before = {
  outcome: 'PLAYING',
  mana: 50,
  monster: book,
  scroll: { options: [{ removed: false }], slots: [] },
};
const told = (events, change) => newsOf(before, { events, battle: { ...before, ...change } }, 'en');

test('a step is told in order, down to the trick of the boss that steps in', () => {
  expect(
    told([
      { __typename: 'QuestionResolved', verdict: 'RIGHT', points: 300, parts: [{ isRight: true }] },
      { __typename: 'MonsterDamaged', amount: 30, bonusDamage: 6, healthAfter: 0 },
      { __typename: 'MonsterDefeated' },
      { __typename: 'ItemDropped', kind: 'MANA_POTION' },
      { __typename: 'MonsterAppeared', monster: troll },
    ]),
  ).toBe(
    'Right! 300 points. You hit its weakness. You deal 30 damage. The monster has 0 health left. ' +
      'You beat Hungry Book. Loot: Mana potion. You face Tardy Troll: 68 health, 10 damage. Weakness: Lightning. ' +
      'Second wind: Heals a little when you miss or pass.',
  );
});

test('what has no event is told too, and a plain save says nothing', () => {
  expect(told([], { mana: 40, scroll: { options: [{ removed: true }], slots: [] } })).toMatch(
    /discarded.* 40 mana/,
  );
  expect(told([], { mana: 40 })).toMatch(/^One more minute/);
  expect(told([], { outcome: 'LOST', scroll: null })).toBe('The battle is lost.');
  expect(told([])).toBe('');
});

test('marked work tells of getting up, of a monster that leaves and of what is left, and never of points', () => {
  const marked = { ...before, kind: 'MARKED', questionsLeft: 5 };
  const tell = (events, change) => newsOf(marked, { events, battle: { ...marked, ...change } }, 'en');
  const events = [
    { __typename: 'QuestionResolved', verdict: 'WRONG', points: 0, parts: [{}] },
    { __typename: 'MageDamaged', amount: 10, healthAfter: 0 },
    { __typename: 'MageRevived', healthAfter: 100 },
    { __typename: 'MonsterDefeated' },
  ];
  expect(tell(events, { questionsLeft: 4 })).toBe(
    'Wrong. You take 10 damage. You have 0 health left. You fall, and get up again. It takes nothing from your mark. ' +
      'The monster has no more questions, and leaves. Questions left: 4.',
  );
  const last = [{ __typename: 'QuestionResolved', verdict: 'RIGHT', points: 300, parts: [{}] }];
  expect(tell(last, { questionsLeft: 0, outcome: 'WON' })).toBe('Right! That was the last question.');
});
