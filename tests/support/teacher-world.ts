import { classOf } from './classroom.ts';
import { startAssigned } from './lessons.ts';

const DUE_AT = '2030-01-01T00:00:00.000Z';

export const fileOf = (fileName, content, choices) => ({
  fileName,
  base64: Buffer.from(content).toString('base64'),
  ...choices,
});

/** The result of an operation with one root field. */
export const ask = async (caller, query, variables) =>
  Object.values(await caller.graphql(query, variables))[0];

/**
 * A teacher with one of everything that is theirs, and a pupil who has answered their question. Every name and text
 * holds `mark`. `ids` has each thing's id by its kind. With `isMarked`, marked work is done too, and a raid's
 * lobby is open.
 */
export async function teacherWorld(server, mark, { isMarked = false } = {}) {
  const { id, code, teacher, pupils } = await classOf(server, {
    name: `${mark} class`,
    pupils: [`${mark} pupil`],
  });
  const [pupil] = pupils;
  const imported = await ask(
    teacher,
    'mutation ($input: ImportInput!) { importFile(input: $input) { id subjects { id } } }',
    {
      input: fileOf(`${mark} exam.gift`, `${mark} question?{=${mark} right~${mark} wrong}`, {
        inFreePlay: true,
      }),
    },
  );
  const subject = imported.subjects[0].id;
  const { questions } = await ask(teacher, '{ questions(filter: { scope: PRIVATE }) { questions { id } } }');
  const phrase = await ask(
    teacher,
    'mutation ($input: PhraseInput!) { createPhrase(input: $input) { id } }',
    {
      input: { text: `${mark} phrase`, level: 'EASY', language: 'en' },
    },
  );
  const input = {
    title: `${mark} task`,
    game: 'BATTLE',
    level: 'EASY',
    locale: 'EN',
    goal: 1,
    dueAt: DUE_AT,
  };
  const assignment = await ask(
    teacher,
    'mutation ($id: ID!, $input: AssignmentInput!) { createAssignment(classId: $id, input: $input) { id } }',
    { id, input: { ...input, subjectIds: [subject], mode: isMarked ? 'UNTIL_RIGHT' : 'COUNT' } },
  );
  if (isMarked) {
    await ask(teacher, `mutation { admitPupils(classId: "${id}", pupilIds: ["${pupil.account.id}"]) }`);
    await startAssigned(pupil, assignment.id);
    await pupil.answerRight();
  }
  await pupil.startBattle({ subjectIds: [subject] });
  await pupil.answerRight();
  const ids = {
    class: id,
    pupil: pupil.account.id,
    teacher: teacher.account.id,
    assignment: assignment.id,
    battle: pupil.battle.id,
    subject,
    question: questions[0].id,
    phrase: phrase.id,
    import: imported.id,
  };
  if (isMarked) {
    const room = await ask(
      teacher,
      `mutation { hostRaid(input: { subjectIds: ["${subject}"], classId: "${id}" }) { id code } }`,
    );
    await ask(pupil, `mutation { joinRoom(code: "${room.code}") { id } }`);
    ids.room = room.id;
  }
  return { teacher, pupil, code, mark, ids };
}

/** Every row, of any table, that holds one of a world's ids or its mark. */
export async function rowsOf({ db }, { ids, mark }) {
  const tables = db.entityMetadatas.map(({ tableName }) => tableName).filter((name) => name !== 'images');
  const rows = tables
    .map((name) => `SELECT '${name} ' || t::text AS line FROM ${name} t`)
    .join(' UNION ALL ');
  const found = await db.query(
    `SELECT line FROM (${rows}) every_row WHERE line LIKE ANY($1::text[]) ORDER BY line`,
    [[mark, ...Object.values(ids)].map((part) => `%${part}%`)],
  );
  return found.map(({ line }) => line);
}
