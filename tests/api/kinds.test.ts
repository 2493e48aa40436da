import { expect, test } from '@jest/globals';
import { playerAsked, seedSubject } from '../support/one-question.ts';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const PRIMES = {
  kind: 'MULTIPLE_CHOICE',
  text: 'Primes?',
  rightAnswers: ['2', '3'],
  wrongAnswers: ['4', '6'],
};
const CAPITAL = {
  kind: 'TEXT',
  text: 'Capital of Peru?',
  rightAnswers: ['Lima'],
  explanation: 'Since 1535.',
};
const PI = { kind: 'NUMBER', text: 'Pi?', rightAnswers: ['3.14'], tolerance: 0.01 };

const choosing = ({ battle }, texts) => ({
  optionIds: texts.map((wanted) => battle.scroll.options.find(({ text }) => text === wanted).id),
});

/** Takes typed text, or the texts of some options. */
async function resultOf(player, answer) {
  if (!player.battle.scroll) await player.openSpell();
  const cast = typeof answer === 'string' ? { text: answer } : choosing(player, answer);
  return (await player.play({ cast })).battle.lastResult;
}

test.each([
  ['a multiple choice', PRIMES, ['3', '2'], [['2'], ['2', '3', '4'], ['2', '4']]],
  ['a text', CAPITAL, ' LIMA ', ['Lim', 'Quito']],
  ['a number', PI, '3,15', ['3.151', '314']],
])('%s takes its right answer and no other', async (_kind, question, right, wrongs) => {
  const player = await playerAsked(server, question);
  expect(player.battle.scroll.kind).toBe(question.kind);
  expect(await resultOf(player, right)).toMatchObject({
    verdict: 'RIGHT',
    rightAnswers: question.rightAnswers,
  });
  for (const wrong of wrongs) expect((await resultOf(player, wrong)).verdict).toBe('WRONG');
});

test('an open scroll tells nothing of a typed answer', async () => {
  expect(JSON.stringify((await playerAsked(server, CAPITAL)).battle)).not.toMatch(/Lima|1535/);
});

test.each([
  ['a number', PI, [{ text: 'three' }, { text: '3.1.4' }, { text: '1e999' }], 'ANSWER_NOT_A_NUMBER', 'text'],
  [
    'a text',
    CAPITAL,
    [{ text: ' ' }, { text: 'a\0' }, { text: '\ud800' }, { optionIds: [] }],
    'ANSWER_NOT_TYPED',
    'text',
  ],
  [
    'a multiple choice',
    PRIMES,
    [{ text: '2' }, { optionIds: [] }, { optionIds: ['o0-0', 'other'] }],
    'BAD_ANSWER',
    'optionIds',
  ],
])(
  '%s refuses what is not an answer, and a discard, at no cost',
  async (_kind, question, casts, reason, field) => {
    const player = await playerAsked(server, question);
    for (const cast of casts)
      expect(await refusalOf(server, () => player.play({ cast }))).toEqual({
        code: 'BAD_USER_INPUT',
        reason,
        field,
      });
    expect(await refusalOf(server, () => player.play('REMOVE_OPTION'))).toMatchObject({
      reason: 'SINGLE_CHOICE_ONLY',
    });
  },
);

test('a typed answer can be sent again, but not changed', async () => {
  const player = await playerAsked(server, CAPITAL);
  const step = await player.play({ cast: { text: 'Quito' } });
  expect(await player.play({ cast: { text: 'Quito' } }, 0)).toEqual(step);
  expect(await refusalOf(server, () => player.play({ cast: { text: 'Lima' } }, 0))).toMatchObject({
    code: 'STALE_TURN',
  });
});

test('core texts are plain, with the formatted forms beside them', async () => {
  const player = await playerAsked(server, {
    ...{ formatted: true, text: 'Is <em>x</em> &lt; 10<sup>2</sup>?', explanation: 'a<br>b' },
    ...{ rightAnswers: ['H<sub>2</sub>O'], wrongAnswers: ['No'] },
  });
  expect(player.battle.scroll).toMatchObject({
    text: 'Is x < 10²?',
    formattedText: 'Is <em>x</em> &lt; 10<sup>2</sup>?',
  });
  expect(await resultOf(player, ['H₂O'])).toMatchObject({
    ...{ verdict: 'RIGHT', givenAnswers: ['H₂O'], rightAnswers: ['H₂O'], explanation: 'a\nb' },
    ...{ formattedRightAnswers: ['H<sub>2</sub>O'], formattedExplanation: 'a<br>b' },
  });
  expect(
    await server.db.query('SELECT question_text, given FROM answers WHERE source_id = $1', [
      player.battle.id,
    ]),
  ).toEqual([{ question_text: 'Is x < 10²?', given: ['H₂O'] }]);
});

test('typed answers are never read as formatting', async () => {
  const player = await playerAsked(server, { ...CAPITAL, formatted: true, rightAnswers: ['<em>'] });
  expect(await resultOf(player, '<EM>')).toMatchObject({
    ...{ verdict: 'RIGHT', rightAnswers: ['<em>'], formattedGivenAnswers: ['&lt;EM&gt;'] },
  });
});

test('a draft is never drawn, and a subject of drafts cannot be played', async () => {
  const id = await seedSubject(server, PI, CAPITAL);
  const draft = (kind) =>
    server.db.query(`UPDATE questions SET missing_image = 'a.png' WHERE subject_id = $1 AND kind = $2`, [
      id,
      kind,
    ]);
  await draft('TEXT');
  const { battle } = await playerInBattle(server, { subjectIds: [id] });
  expect(battle.scroll).toMatchObject({ kind: 'NUMBER', chosenFrom: [battle.scroll.spell] });
  await draft('NUMBER');
  const late = new TestPlayer(server);
  await late.register();
  expect(await refusalOf(server, () => late.startBattle({ subjectIds: [id] }))).toMatchObject({
    reason: 'UNKNOWN_SUBJECT',
  });
});

const ORGANS = {
  kind: 'MATCH',
  text: 'Match each organ.',
  passage: 'A <em>body</em> has organs.',
  pairs: [
    { left: 'Heart', right: 'Pumps' },
    { left: 'Lungs', right: 'Breathe' },
    { left: 'Kidneys', right: 'Filter' },
    { left: 'Stomach', right: 'Digests' },
  ],
};

test('a matching question takes help and a restart, and its answer keeps its share', async () => {
  const player = await playerAsked(server, ORGANS);
  const { scroll } = (await player.play('REMOVE_OPTION')).battle;
  expect((await player.send('battle')).scroll).toEqual(scroll);
  expect(scroll.formattedPassage).toBe(ORGANS.passage);
  const parts = choosing(
    player,
    ORGANS.pairs.map(({ right }) => right),
  ).optionIds;
  expect(scroll.slots.filter(({ filled }, index) => filled === parts[index])).toHaveLength(1);
  const blank = scroll.slots.findIndex(({ filled }) => !filled);
  const { battle } = await player.play({ cast: { parts: parts.with(blank, '') } });
  const key = ORGANS.pairs.map(({ left, right }) => `${left} → ${right}`);
  expect(battle).toMatchObject({
    mana: 40,
    lastResult: { verdict: 'WRONG', share: 0.75, rightAnswers: key },
  });
  expect(battle.lastResult.parts.map(({ isRight }) => isRight)).toEqual(
    key.map((_, index) => index !== blank),
  );
  expect(await server.db.query('SELECT share, given FROM answers WHERE source_id = $1', [battle.id])).toEqual(
    [{ share: 0.75, given: key.toSpliced(blank, 1) }],
  );
});

test('a data file’s number is read by its subject’s language, and shown with its margin and unit', async () => {
  const player = await playerAsked(server, { ...PI, rightAnswers: ['12,000'], tolerance: 0.5, unit: 'm' });
  expect((await resultOf(player, '12')).parts).toMatchObject([
    { isRight: false, right: [{ formattedText: '12000 ± 0.5 m' }] },
  ]);
  expect((await resultOf(player, '12.000 m')).verdict).toBe('RIGHT');
});

test.each([
  [{ ...CAPITAL, unit: 'cm' }, /TEXT has no use for unit/],
  [{ ...PRIMES, keepsOrder: true }, /keepsOrder needs options/],
  [{ ...PRIMES, optionImages: { 7: 'potion-mana.webp' } }, /"7", which is no option/],
  [{ ...ORGANS, kind: undefined }, /2 to 10 options/],
])('a data file is refused if part of a question would be lost: %j', (question, message) =>
  expect(seedSubject(server, question)).rejects.toThrow(message),
);
