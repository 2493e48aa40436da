import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

test('questions are found whose stored numbers look like thousands in their own language', async () => {
  const admin = await adminOf(server);
  const number = (key) => ({ rightAnswers: ['7', key], tolerances: [0, 0] });
  const gap = (kind, body) => ({ gaps: [{ kind, ...body }], spares: [] });
  const doubtful = [
    ['en', 'NUMBER', number('12,000')],
    ['ca', 'NUMBER', number('-1.500')],
    ['es', 'GAPS', gap('NUMBER', number('1.500'))],
  ];
  const clear = [
    ...['12.000', '0,125', '1,000,000', '1,5', '1234,567'].map((key) => ['en', 'NUMBER', number(key)]),
    ['ca', 'NUMBER', number('1,500')],
    ['ca', 'TEXT', { rightAnswers: ['1.500'] }],
    ['ca', 'GAPS', gap('TEXT', { rightAnswers: ['1.500'] })],
  ];
  for (const [index, [language, kind, body]] of [...doubtful, ...clear].entries())
    await server.db.query(
      `WITH subject AS (INSERT INTO subjects (name, language) VALUES ($1, $2) RETURNING id)
       INSERT INTO questions (subject_id, language, level, kind, text, body) SELECT id, $2, 'EASY', $3, $1, $4 FROM subject`,
      [`${index} [[1]]`, language, kind, body],
    );
  const found = async (more = '') =>
    (
      await admin.graphql(
        `{ questions(filter: { hasDoubtfulNumber: true ${more} }) { questions { language } } }`,
      )
    ).questions.questions.map(({ language }) => language);
  expect(await found()).toEqual(['es', 'ca', 'en']);
  expect(await found('language: "ca"')).toEqual(['ca']);
  expect(await found('scope: PRIVATE')).toEqual([]);
});
