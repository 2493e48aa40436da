import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { readCards } from '../../api/features/answers/cards.ts';
import { answerOf, recordAnswers } from '../../api/features/answers/record.ts';
import { judge } from '../../rules/questions/question.ts';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

const CHOICE = { level: 'EASY', kind: 'SINGLE_CHOICE', options: ['Yes', 'No'], rightAnswers: ['Yes'] };

async function bankOf(editor, name) {
  const made = await editor.graphql(`mutation { createSubject(name: "${name}", language: "en") { id } }`);
  const subjectId = made.createSubject.id;
  const send = async (call, head, input) =>
    (
      await editor.graphql(
        `mutation ($input: QuestionInput!) { saved: ${call}(${head} input: $input) { id version } }`,
        {
          input: { subjectId, ...CHOICE, ...input },
        },
      )
    ).saved;
  return {
    subjectId,
    create: (input) => send('createQuestion', '', input),
    update: (id, input, version) =>
      send('updateQuestion', `id: "${id}" ${version ? `version: "${version}"` : ''}`, input),
  };
}

const listed = async (viewer, filter) =>
  (
    await viewer.graphql(
      'query ($filter: QuestionFilter) { questions(filter: $filter) { questions { text version } } }',
      { filter },
    )
  ).questions.questions;

test('a save from an earlier version is refused, unless it changes nothing or gives no version', async () => {
  const admin = await adminOf(server);
  const bank = await bankOf(admin, 'Versions');
  const gaps = [{ kind: 'NUMBER', rightAnswers: ['4'], tolerances: [0], unit: 'cm', mustBeSimplified: true }];
  const asking = (text) => ({ kind: 'GAPS', text: `${text} [[1]]`, gaps });
  const { id, version } = await bank.create(asking('First'));
  expect(await listed(admin, { id })).toEqual([{ text: 'First [[1]]', version }]);

  const theirs = await bank.update(id, asking('Theirs'), version);
  expect(await failureOf(bank.update(id, asking('Mine'), version))).toMatchObject({
    reason: 'QUESTION_CHANGED',
  });
  expect(await listed(admin, { id })).toEqual([{ text: 'Theirs [[1]]', version: theirs.version }]);
  expect(await bank.update(id, asking('Theirs'), version)).toEqual(theirs);

  await admin.graphql(`mutation { changeQuestions(ids: ["${id}"], change: { level: HARD }) }`);
  expect(await failureOf(bank.update(id, asking('Mine'), theirs.version))).toMatchObject({
    reason: 'QUESTION_CHANGED',
  });
  await bank.update(id, asking('Mine'));
  expect(await listed(admin, { id })).toMatchObject([{ text: 'Mine [[1]]' }]);
  expect(await listed(admin, { id: 'none' })).toEqual([]);
});

test('a picture that came with no description needs none, and a new one does', async () => {
  const admin = await adminOf(server, 'Painter');
  const bank = await bankOf(admin, 'Pictures');
  const [imported, added] = await Promise.all(
    ['gold', 'blue'].map(async (fill) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="5" fill="${fill}"/></svg>`;
      return (await admin.graphql(`mutation { uploadImage(base64: "${btoa(svg)}") { id } }`)).uploadImage.id;
    }),
  );
  const { id } = await bank.create({ text: 'Sun?', imageId: imported, imageAlt: 'A disc' });
  await server.db.query(`UPDATE questions SET image_alt = '' WHERE id = $1`, [id]);
  await bank.update(id, { text: 'The sun?', imageId: imported, imageAlt: '' });
  await bank.create({ text: 'A duplicate?', imageId: imported });
  expect(await failureOf(bank.update(id, { text: 'Sea?', imageId: added }))).toMatchObject({
    reason: 'IMAGE_ALT_NEEDED',
  });
});

test('the share right counts first attempts by the viewer’s own pupils, and finds what is often missed', async () => {
  const admin = await adminOf(server, 'Head');
  const [mine, other] = [await classOf(server, { pupils: 10 }), await classOf(server, { pupils: 2 })];
  const bank = await bankOf(admin, 'Shares');
  const [hard, easy, unmet] = [
    await bank.create({ text: 'Hard?' }),
    await bank.create({ text: 'Easy?' }),
    await bank.create({ text: 'Unmet?' }),
  ];
  async function answer({ account: { id: playerId } }, { id }, isRight) {
    const [card] = await readCards(server.db.manager, playerId, [id]);
    const ended = {
      card,
      ...judge(card, [{ text: isRight ? 'Yes' : 'No' }]),
      tookMs: 9,
      points: 0,
      afterPause: false,
    };
    const source = { mode: 'BATTLE', sourceId: randomUUID(), number: 1, playerId };
    await recordAnswers(server.db.manager, [answerOf(source, ended, server.clock.now())]);
  }
  for (const [index, pupil] of mine.pupils.entries()) {
    await answer(pupil, hard, index < 4);
    await answer(pupil, hard, true);
    await answer(pupil, easy, index < 5);
  }
  await answer(other.pupils[0], hard, true);
  await answer(other.pupils[1], easy, false);
  await answer(mine.teacher, hard, true);

  async function seenBy(viewer) {
    const { questionTallies } = await viewer.graphql(
      'query ($ids: [ID!]!) { questionTallies(ids: $ids) { questionId firstAttempts { right answers } } }',
      { ids: [hard.id, easy.id, unmet.id, 'none'] },
    );
    const shares = [hard, easy, unmet].map(({ id }) => {
      const tally = questionTallies.find(({ questionId }) => questionId === id)?.firstAttempts;
      return tally && `${tally.right}/${tally.answers}`;
    });
    const missed = await listed(viewer, { subjectId: bank.subjectId, isOftenMissed: true });
    return [shares, missed.map(({ text }) => text)];
  }
  expect(await seenBy(mine.teacher)).toEqual([['4/10', '5/10', undefined], ['Hard?']]);
  expect(await seenBy(other.teacher)).toEqual([['1/1', '0/1', undefined], []]);
  expect(await seenBy(admin)).toEqual([['5/11', '5/11', undefined], []]);
});
