import { expect, test } from '@jest/globals';
import { seedSubject } from '../support/one-question.ts';
import { playerInBattle } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

const PAIR = {
  ...{ kind: 'TEXT', text: 'salt & pepper', rightAnswers: ['sal i pebre', 'pebre i sal'] },
  spares: ['Pebre i sal', 'forn', 'a < b', 'got', 'ou'],
  translation: { from: 'en', to: 'ca' },
};

async function scrollOf(player) {
  if (!player.battle.scroll) await player.openSpell();
  const fields = 'kind text options { text } translation { from to }';
  const { scroll } = await ask(player, `{ battle(id: "${player.battle.id}") { scroll { ${fields} } } }`);
  return { ...scroll, options: scroll.options.map(({ text }) => text).sort() };
}

test('a pair is a choice among other words until the pupil has it right, and typed from then on', async () => {
  const other = { ...PAIR, text: 'two of them' };
  const subjectIds = [await seedSubject(server, PAIR, other)];
  const player = await playerInBattle(server, { subjectIds, level: 'EASY' });
  const { translation } = PAIR;
  const choice = { kind: 'SINGLE_CHOICE', options: ['a < b', 'forn', 'got', 'sal i pebre'], translation };
  const typed = { kind: 'TEXT', options: [], translation };
  const round = async (expected, isRight) => {
    const texts = [];
    for (let left = 2; left > 0; left--) {
      const scroll = await scrollOf(player);
      expect(scroll).toMatchObject(expected);
      texts.push(scroll.text);
      await (isRight ? player.answerRight() : player.answerWrong());
    }
    expect(texts.sort()).toEqual([PAIR.text, other.text]);
  };
  await round(choice, false);
  await round(choice, true);
  await round(typed, false);
  await round(typed, true);

  expect(await scrollOf(await playerInBattle(server, { subjectIds }))).toMatchObject(choice);
});
