import { randomUUID } from 'node:crypto';
import { readCards } from '../../api/features/answers/cards.ts';
import { answerOf, recordAnswers } from '../../api/features/answers/record.ts';
import { judge, keyOf } from '../../rules/questions/question.ts';
import { classOf } from './classroom.ts';

const disc = (color) =>
  btoa(
    `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="25" fill="${color}"/></svg>`,
  );

const questionsWith = (optionImageIds) => [
  {
    kind: 'SINGLE_CHOICE',
    text: String.raw`Which has the area \(\pi r^2\) and is warm?`,
    options: ['A yellow disc', 'A blue disc'],
    rightAnswers: ['A yellow disc'],
    ...{ optionImageIds, keepsOrder: true },
  },
  {
    kind: 'MATCH',
    text: 'Match each fraction with its decimal',
    pairs: [
      { left: String.raw`\(\frac{1}{2}\)`, right: '0.5' },
      { left: 'Three quarters', right: '0.75' },
    ],
    spares: ['0.34'],
  },
  {
    kind: 'GAPS',
    passage: 'Heat a pan of water &amp; watch it.',
    text: '[[1]] [[2]] at [[3]] and turns into [[4]].',
    gaps: [
      { kind: 'TEXT', rightAnswers: ['Water'] },
      { kind: 'LIST', options: ['boils', 'freezes'], rightAnswers: ['boils'] },
      { kind: 'NUMBER', rightAnswers: ['100.000'], tolerances: [0.5], unit: '°C' },
      { kind: 'BANK', rightAnswers: ['steam'] },
    ],
    spares: ['ice'],
  },
];

/** A teacher's hidden subject, whose questions one pupil has answered with the last part wrong. */
export async function answeredKinds(server) {
  const group = await classOf(server, { pupils: 1 });
  const { teacher, pupils } = group;
  const made = async (field) => (await teacher.graphql(`mutation { made: ${field} { id } }`)).made.id;
  const subjectId = await made('createSubject(name: "Every kind", language: "en")');
  const pictures = [
    await made(`uploadImage(base64: "${disc('gold')}")`),
    await made(`uploadImage(base64: "${disc('blue')}")`),
  ];
  const playerId = pupils[0].account.id;
  for (const question of questionsWith(pictures)) {
    const { createQuestion } = await teacher.graphql(
      'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }',
      {
        input: { subjectId, level: 'EASY', ...question },
      },
    );
    const [card] = await readCards(server.db.manager, playerId, [createQuestion.id]);
    const response = keyOf(card).map((given, index, { length }) =>
      index < length - 1 ? given : { ...given, text: question.spares?.[0] ?? question.options[1] },
    );
    const ended = { card, ...judge(card, response), tookMs: 9_000, points: 0, afterPause: false };
    const source = { mode: 'BATTLE', sourceId: randomUUID(), number: 1, playerId };
    await recordAnswers(server.db.manager, [answerOf(source, ended, server.clock.now())]);
  }
  // As an earlier release could store it.
  await server.db.query(
    `UPDATE questions SET body = replace(body::text, '100.000', '100,000')::jsonb WHERE subject_id = $1`,
    [subjectId],
  );
  return { subjectId, classId: group.id };
}

export const editorIn = (page) => page.locator('.admin-panel');

export const openRow = (page, name) => page.getByRole('row', { name }).getByRole('button').click();

const seeded = new WeakMap();

function seededFor({ server }) {
  if (!seeded.has(server.db)) seeded.set(server.db, answeredKinds(server));
  return seeded.get(server.db);
}

const list = (query, selector) => async (tour) =>
  tour.visit(`/admin/questions?bank=PRIVATE&subject=${(await seededFor(tour)).subjectId}${query}`, selector);

const editor = (row, selector) => async (tour) => {
  await list('', '.share [title]')(tour);
  await tour.press(`tbody tr:nth-child(${row}) .question-opener`, selector);
};

export const EDITOR_SCREENS = [
  { name: 'admin-questions-kinds', open: list('', '.share [title]') },
  { name: 'admin-questions-doubtful', open: list('&doubtful=1', '.two-readings') },
  { name: 'admin-new-question', open: list('&edit=new', '.writing-tools') },
  { name: 'admin-edit-gaps', open: editor(1, '.gap-fields') },
  { name: 'admin-edit-match', open: editor(2, '.answer-row') },
  { name: 'admin-edit-pictures', open: editor(3, '.option-picture') },
  {
    name: 'report-kinds',
    open: async (tour) =>
      tour.visit(
        `/admin/classes/${(await seededFor(tour)).classId}/reports?view=questions`,
        '.report-bars h4',
      ),
  },
];
