import { classOf } from './classroom.ts';
import { assign, startAssigned } from './lessons.ts';
import { ask, fileOf } from './teacher-world.ts';

/** Question 3 asks "Question 3?", and its key is "right 3". */
export const numbered = (count, mark = 'Question') =>
  Array.from({ length: count }, (_, n) => ({
    text: `${mark} ${n}?`,
    options: [`right ${n}`, 'wrong 1', 'wrong 2', 'wrong 3'],
    rightAnswers: [`right ${n}`],
    explanation: `Because right ${n}.`,
  }));

export async function importQuestions(teacher, questions, choices) {
  const { id, everySubject } = await ask(
    teacher,
    'mutation ($input: ImportInput!) { importFile(input: $input) { id everySubject { id } } }',
    { input: fileOf('Exam.json', JSON.stringify({ questions }), { language: 'en', ...choices }) },
  );
  const subjectId = everySubject[0].id;
  const rows = await teacher.server.db.query(
    'SELECT id FROM questions WHERE subject_id = $1 ORDER BY sequence',
    [subjectId],
  );
  return { importId: id, subjectId, questionIds: rows.map((row) => row.id) };
}

export const admit = ({ id, teacher, pupils }) =>
  ask(teacher, 'mutation ($id: ID!, $ids: [ID!]!) { admitPupils(classId: $id, pupilIds: $ids) }', {
    id,
    ids: pupils.map(({ account }) => account.id),
  });

/** A class whose pupils have been let in, and marked work on a subject of its teacher's own. */
export async function markedWork(
  server,
  { pupils = 1, questions = numbered(10), inFreePlay, ...fields } = {},
) {
  const group = await classOf(server, { pupils });
  await admit(group);
  const bank = await importQuestions(group.teacher, questions, { inFreePlay });
  const work = await assign(server, group, {
    mode: 'UNTIL_RIGHT',
    goal: null,
    subjectIds: [bank.subjectId],
    ...fields,
  });
  return { ...group, ...bank, group, ...work };
}

/** The action that picks an option of the open scroll by its text. */
export const choosing = ({ battle }, text) => ({
  cast: { optionIds: [battle.scroll.options.find((option) => option.text === text).id] },
});

/** Plays to the end, or for so many questions. `choose(scroll)` gives an option's text. Returns each turn's events. */
export async function playWork(pupil, id, choose, most = 500) {
  await startAssigned(pupil, id);
  const turns = [];
  while (pupil.battle.outcome === 'PLAYING' && turns.length < most) {
    if (!pupil.battle.scroll) await pupil.openSpell();
    turns.push((await pupil.play(choosing(pupil, choose(pupil.battle.scroll, turns)))).events);
  }
  return turns;
}

export const numberOf = ({ text }) => Number(/\d+/.exec(text)[0]);
export const knowing = (count) => (scroll) =>
  numberOf(scroll) < count ? `right ${numberOf(scroll)}` : 'wrong 1';

export const PUPIL_RESULT = `id name mark isLate done goal attempts finishedAt isInClass
  cells { questionId state share tries { formattedGiven verdict toldVerdict } }`;

export const resultsOf = ({ teacher, id }) =>
  ask(
    teacher,
    `query ($id: ID!) { assignmentResults(id: $id) { meanMark assignment { goal completedCount lateCount }
       pupils { ${PUPIL_RESULT} } questions { id text rightAnswers tried } changes { pupilName before after } } }`,
    { id },
  );

export const marksOf = async (work) => (await resultsOf(work)).pupils.map(({ mark }) => mark);

export const updateWork = ({ teacher, id, input }, changes) =>
  ask(
    teacher,
    'mutation ($id: ID!, $input: AssignmentInput!) { updateAssignment(id: $id, input: $input) { goal } }',
    { id, input: { ...input, ...changes } },
  );

export const PERU = {
  text: 'Capital of Peru?',
  options: ['Lima', 'Quito', 'Cusco'],
  rightAnswers: ['Quito'],
};
export const CHANGE = '{ pupilName before after }';

/** This and the next two act on the work's first question. */
export const correct = ({ teacher, id, questionIds }, key) =>
  ask(
    teacher,
    `mutation ($key: KeyInput!) { correctKey(assignmentId: "${id}", questionId: "${questionIds[0]}", key: $key) ${CHANGE} }`,
    { key },
  );

export const edit = ({ teacher, subjectId, questionIds }, changes) =>
  ask(
    teacher,
    `mutation ($input: QuestionInput!) { updateQuestion(id: "${questionIds[0]}", input: $input) { id } }`,
    { input: { subjectId, level: 'EASY', kind: 'SINGLE_CHOICE', ...PERU, ...changes } },
  );

export const leaveOut = ({ teacher, id, questionIds }, isLeftOut = true) =>
  ask(
    teacher,
    `mutation { leaveOutQuestion(assignmentId: "${id}", questionId: "${questionIds[0]}", isLeftOut: ${isLeftOut}) ${CHANGE} }`,
  );
