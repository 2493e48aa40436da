import { expect, test } from '@jest/globals';
import { LEVELS } from '../../rules/level.ts';
import { bankOf, STARTER_MONSTERS, TableBattle } from '../support/table-battle.ts';

const endless = [{ ...STARTER_MONSTERS[0], maxHealth: 100_000 }];

function questionsAsked(bank, count, seed) {
  const battle = new TableBattle({ bank, monsters: endless, seed });
  return Array.from({ length: count }, () => battle.answer(true)[0].result.spell.card.questionId);
}

test.each([
  ['EASY', ['MEDIUM', 'EASY', 'EASY']],
  ['MEDIUM', ['HARD', 'MEDIUM', 'EASY']],
  ['HARD', ['HARD', 'HARD', 'MEDIUM']],
])('%s opens on a question of its own level, and offers %j in three elements', (level, mix) => {
  const battle = new TableBattle({ level });
  expect(battle.state.scroll.spell.card.level).toBe(level);
  battle.answer(true);
  expect(battle.state.spellbook.map(({ card }) => card.level)).toEqual(mix);
  expect(new Set(battle.state.spellbook.map(({ element }) => element)).size).toBe(3);
});

test('monsters grow stronger with the level', () => {
  const [easy, medium, hard] = LEVELS.map((level) => new TableBattle({ level }).state.lineup.at(-1));
  for (const trait of ['maxHealth', 'damage']) {
    expect(easy[trait]).toBeLessThan(medium[trait]);
    expect(medium[trait]).toBeLessThan(hard[trait]);
  }
});

test('a bank of one level still offers three different questions', () => {
  const { spellbook } = new TableBattle({ level: 'HARD', bank: bankOf(9, ['EASY']) }).state;
  expect(new Set(spellbook.map(({ card }) => card.questionId)).size).toBe(3);
});

test.each([2, 3, 7, 20])('a bank of %s is used up before any repeat, round after round', (size) => {
  for (let seed = 0; seed < 10; seed++) {
    const asked = questionsAsked(bankOf(size), size * 3, seed);
    for (const from of [0, size, size * 2]) expect(new Set(asked.slice(from, from + size)).size).toBe(size);
    expect(asked.filter((id, index) => id === asked[index - 1])).toEqual([]);
  }
});

test('a bank of one question is playable', () => {
  expect(questionsAsked(bankOf(1), 3, 1)).toEqual(['q0', 'q0', 'q0']);
});

test('only a spell now on offer opens, and only one', () => {
  const battle = new TableBattle();
  const [old] = battle.state.spellbook;
  expect(() => battle.open(old)).toThrow('SCROLL_OPEN');
  battle.answer(true);
  expect(() => battle.open(old)).toThrow('UNKNOWN_SPELL');
});

test('the right option is as likely under any id', () => {
  const counts = {};
  for (let seed = 0; seed < 800; seed++) {
    const { options } = new TableBattle({ seed, bank: bankOf(3) }).state.scroll;
    const { id } = options.find(({ text }) => text === 'right');
    counts[id] = (counts[id] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(4);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(160);
});
