import { expect, test } from '@jest/globals';
import { teacherOf } from '../support/classroom.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

const CREATE = 'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }';
const UPDATE =
  'mutation ($id: ID!, $input: QuestionInput!) { updateQuestion(id: $id, input: $input) { id } }';

/** A subject with one question for each passage. */
async function subjectWith(teacher, name, passages) {
  const { createSubject } = await teacher.graphql(
    `mutation { createSubject(name: "${name}", language: "en") { id } }`,
  );
  const input = {
    subjectId: createSubject.id,
    level: 'EASY',
    kind: 'TEXT',
    text: 'Who?',
    rightAnswers: ['Ann'],
  };
  const ids = [];
  for (const passage of passages)
    ids.push((await teacher.graphql(CREATE, { input: { ...input, passage } })).createQuestion.id);
  return {
    edit: (index, change) => teacher.graphql(UPDATE, { id: ids[index], input: { ...input, ...change } }),
    async passages(more = '') {
      const { passages } = await teacher.graphql(
        `{ passages(subjectId: "${createSubject.id}" ${more}) { text questionCount } }`,
      );
      return passages.map(({ text, questionCount }) => `${text} ${questionCount}`);
    },
  };
}

test('a subject lists its passages, newest first, after the one that is asked for', async () => {
  const subject = await subjectWith(await teacherOf(server), 'Tales', ['Fox', 'Fox', null, 'Crow']);
  expect(await subject.passages()).toEqual(['Crow 1', 'Fox 2']);
  expect(await subject.passages('including: "Fox", first: 1')).toEqual(['Fox 2']);
  expect(await failureOf(subject.passages('including: "\\u0000"'))).toMatchObject({ field: 'including' });
});

test('a passage changes for one question, or for all of its subject and no other', async () => {
  const teacher = await teacherOf(server);
  const subject = await subjectWith(teacher, 'Tales', ['Fox', 'Fox', 'Fox', 'Crow']);
  const other = await subjectWith(teacher, 'Fables', ['Fox']);
  await subject.edit(0, { passage: 'Vixen' });
  const refused = subject.edit(1, { passage: 'Wolf', replacesPassage: 'Fox', rightAnswers: [] });
  expect(await failureOf(refused)).toMatchObject({ reason: 'NO_RIGHT_ANSWER' });
  expect(await subject.passages()).toEqual(['Crow 1', 'Fox 2', 'Vixen 1']);
  await Promise.all([1, 2].map((index) => subject.edit(index, { passage: 'Wolf', replacesPassage: 'Fox' })));
  await subject.edit(1, { passage: 'Grey wolf', replacesPassage: 'Wolf' });
  expect(await subject.passages()).toEqual(['Crow 1', 'Grey wolf 2', 'Vixen 1']);
  expect(await other.passages()).toEqual(['Fox 1']);
});

test('search finds the words of a passage as they are read, though its question is not formatted', async () => {
  const teacher = await teacherOf(server);
  await subjectWith(teacher, 'Tales', ['Tom &amp; <em>Jérry</em> ran', null]);
  const found = async (search) =>
    (await teacher.graphql(`{ questions(filter: { scope: PRIVATE, search: "${search}" }) { total } }`))
      .questions.total;
  expect([await found('tom & jerry ran'), await found('<em>'), await found('amp')]).toEqual([1, 0, 0]);
});
