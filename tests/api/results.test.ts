import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { ResultsDocument } from '../../game/net/generated/admin.ts';
import { keyInputOf, placesOf, withAnswers } from '../../game/scenes/admin/results/key-places.ts';
import { assign, DAY_MS, startAssigned } from '../support/lessons.ts';
import { castOf, markedClass } from '../support/marked-class.ts';
import { knowing, markedWork, marksOf, playWork, resultsOf } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const server = useTestServer();

const exported = ({ teacher, group }, format, { assignmentId, locale = 'EN' } = {}) =>
  ask(
    teacher,
    `query ($classId: ID!, $assignmentId: ID) {
       exportMarks(classId: $classId, assignmentId: $assignmentId, format: ${format}, locale: ${locale}) {
         fileName base64 pupilCount leftOut } }`,
    { classId: group.id, assignmentId },
  );
const rowsIn = ({ base64 }, delimiter = ',') =>
  parse(Buffer.from(base64, 'base64'), { bom: true, delimiter });

const correct = ({ teacher, id }, questionId, key) =>
  ask(
    teacher,
    `mutation ($id: ID!, $questionId: ID!, $key: KeyInput!) {
       correctKey(assignmentId: $id, questionId: $questionId, key: $key) { pupilName before after } }`,
    { id, questionId, key },
  );

describe('a small class, worked out by hand', () => {
  let work;
  beforeAll(async () => void (work = await markedClass(server)));

  /** Of Zoe, Ana and Ben. */
  async function expectEverywhere(marks) {
    const [zoe, ana, ben] = marks;
    const bySurname = [zoe, ana, ben, null, null];
    const asCells = bySurname.map((mark) => String(mark ?? ''));
    const column = async (format, options) =>
      rowsIn(await exported(work, format, options))
        .slice(1)
        .map((row) => row[3]);
    expect(await marksOf(work)).toEqual(bySurname);
    expect(await column('CSV', { assignmentId: work.id })).toEqual(asCells);
    expect(await column('CSV')).toEqual(asCells);
    expect(await column('MOODLE')).toEqual(asCells.slice(0, 4));
    const own = (pupil) => ask(pupil, `{ myResult(assignmentId: "${work.id}") { result { mark } } }`);
    expect(
      (await Promise.all([work.zoe, work.ana, work.ben].map(own))).map(({ result }) => result.mark),
    ).toEqual(marks);
    const meanMark = expect.closeTo((zoe + ana + ben) / 3);
    expect(await ask(work.teacher, '{ dueAssignments { meanMark } }')).toEqual([{ meanMark }]);
    expect(
      (
        await ask(
          work.teacher,
          `{ classReport(classId: "${work.group.id}") { assignments { marks percents meanMark } } }`,
        )
      ).assignments,
    ).toEqual([{ marks: [ana, ben, null, null, zoe], percents: [100, 100, null, null, 100], meanMark }]);
  }

  test('has the same marks in the grid, the sheets, the reports and each pupil’s own view', () =>
    expectEverywhere([5, 6.25, 2.5]));

  test('is exported in order of surname, with ids, lateness and what each question earned', async () => {
    const momentIn = (days) =>
      new Date(server.clock.now() + days * DAY_MS).toISOString().slice(0, 16).replace('T', ' ');
    const [today, due, late] = [0, 1, 3].map(momentIn);
    const file = await exported(work, 'CSV', { assignmentId: work.id });
    expect(file.fileName).toBe(`marks-7B-Science-Plants-${today.slice(0, 10)}.csv`);
    expect(rowsIn(file).map((row) => row.join('|'))).toEqual([
      'ID number|Surnames|Name|Plants (0-10)|Late|State|Due|Handed in|Done|Out of|Attempts|Question 1|Question 2|Question 3|Question 4',
      `007|Abad|Zoe|5||Finished|${due}|${today}|4|4|4|1|0|0|1`,
      `1E3|Éboli|Ana|6.25||Finished|${due}|${today}|4|4|4|0|1|1|0.5`,
      `B-12|Ferrer|Ben|2.5|Yes|Finished|${due}|${late}|4|4|4|1|0|0|0`,
      `||Dan Moll|||Waiting to be let in|${due}||0|4|0||||`,
      `0042|Zapata|Cai|||Not started|${due}||0|4|0||||`,
    ]);
    expect(rowsIn(await exported(work, 'CSV', { locale: 'CA' }), ';')[2]).toEqual([
      '1E3',
      'Éboli',
      'Ana',
      '6,25',
      '',
    ]);
  });

  test('goes to Moodle with commas, decimal points and no row that it cannot match, in any language', async () => {
    const file = await exported(work, 'MOODLE', { assignmentId: work.id, locale: 'ES' });
    expect(file).toMatchObject({ pupilCount: 4, leftOut: ['Dan Moll'] });
    expect(rowsIn(file)).toEqual([
      ['Número de ID', 'Apellidos', 'Nombre', 'Plants (0-10)', 'Plants (0-100)', 'Plants: observaciones'],
      ['007', 'Abad', 'Zoe', '5', '50', ''],
      ['1E3', 'Éboli', 'Ana', '6.25', '62.5', ''],
      ['B-12', 'Ferrer', 'Ben', '2.5', '25', 'Con retraso'],
      ['0042', 'Zapata', 'Cai', '', '', 'Sin empezar'],
    ]);
  });

  test('shows on Today who waits, whose date is their own, and what went worst', async () => {
    const extendedTo = new Date(server.clock.now() + 5 * DAY_MS).toISOString();
    await ask(
      work.teacher,
      `mutation { extendAssignment(id: "${work.id}", pupilId: "${work.cai.account.id}", dueAt: "${extendedTo}") { id } }`,
    );
    const [{ missing, hardest }] = await ask(
      work.teacher,
      '{ dueAssignments { missing { name goal extendedTo awaitsAdmission } hardest { id meanShare } } }',
    );
    expect(missing).toEqual([
      { name: 'Cai Zapata', goal: 4, extendedTo, awaitsAdmission: false },
      { name: 'Dan Moll', goal: 4, extendedTo: null, awaitsAdmission: true },
    ]);
    expect(hardest.map(({ meanShare }) => meanShare)).toEqual([1 / 3, 1 / 3, 1 / 2]);
    expect(hardest.map(({ id }) => id).sort()).toEqual(work.questionIds.slice(1).sort());
  });

  test('agrees again after a key is corrected and typed answers are accepted', async () => {
    const [, light, gas, tubes] = work.questionIds;
    await correct(work, light, { rightAnswers: ['Chloroplast'] });
    await expectEverywhere([7.5, 3.75, 5]);
    expect(await correct(work, gas, { accepted: { text: 'CO2' } })).toEqual([
      { pupilName: 'Zoe Abad', before: 7.5, after: 10 },
    ]);
    await Promise.all(['floem', 'veins'].map((text) => correct(work, tubes, { accepted: { text, gap: 2 } })));
    await expectEverywhere([10, 5, 6.25]);
    expect(await failureOf(correct(work, light, { accepted: { text: 'Nucleus' } }))).toMatchObject({
      field: 'key',
    });
  });

  test('keeps names, ids and titles as text', async () => {
    await server.db.query(
      `UPDATE players SET surnames = '=cmd|calc', given_name = '@Zoe' WHERE school_id = '007'`,
    );
    await server.db.query('UPDATE assignments SET title = $2 WHERE id = $1', [work.id, '+1 \\"a\\"']);
    for (const format of ['CSV', 'MOODLE']) {
      const [header, ...rows] = rowsIn(await exported(work, format));
      expect(header[3]).toBe(format === 'CSV' ? `'+1 \\"a\\" (0-10)` : `'+1 \\ "a\\ " (0-10)`);
      expect(rows[0].slice(0, 3)).toEqual(['007', "'=cmd|calc", "'@Zoe"]);
    }
    const files = unzipSync(Buffer.from((await exported(work, 'XLSX')).base64, 'base64'));
    const [sheet, texts] = ['worksheets/sheet1', 'sharedStrings'].map((name) =>
      strFromU8(files[`xl/${name}.xml`]),
    );
    for (const text of ['007', '1E3', '=cmd|calc']) expect(texts).toContain(`>${text}<`);
    expect(sheet).not.toContain('<f>');
    expect(sheet).toContain('<v>6.25</v>');
  });
});

test('a class’s sheet has all its marked work and a pupil who has left, and practice is exported as progress', async () => {
  const work = await markedWork(server, { pupils: 2 });
  const [stays, leaves] = work.pupils;
  const dueAt = new Date(server.clock.now() + 2 * DAY_MS).toISOString();
  const again = await assign(server, work.group, { ...work.input, dueAt });
  const practice = await assign(server, work.group, { title: 'Warm-up' });
  await playWork(leaves, work.id, knowing(10), 3);
  await playWork(stays, again.id, knowing(10), 1);
  await server.db.query('DELETE FROM class_members WHERE player_id = $1', [leaves.account.id]);
  const [header, ...rows] = rowsIn(await exported(work, 'CSV'));
  expect(header[5]).toBe(`Monday ${dueAt.slice(0, 10)} (0-10)`);
  expect(Object.fromEntries(rows.map((row) => [row[2], row.slice(3)]))).toEqual({
    [stays.account.name]: ['', 'Not started', '1', 'Not finished'],
    [leaves.account.name]: ['3', 'Not finished', '', ''],
  });
  expect(rowsIn(await exported(work, 'CSV', { assignmentId: practice.id }))[0].slice(3, 5)).toEqual([
    'Late',
    'State',
  ]);
  expect(await failureOf(exported(work, 'MOODLE', { assignmentId: practice.id }))).toMatchObject({
    field: 'format',
  });
});

test('a pupil who has done all that counts is finished in the class report', async () => {
  const work = await markedWork(server, { mode: 'ONCE_EACH' });
  await playWork(work.pupils[0], work.id, knowing(5));
  await ask(
    work.teacher,
    `mutation { leaveOutQuestion(assignmentId: "${work.id}", questionId: "${work.questionIds[9]}") { after } }`,
  );
  const report = `(classId: "${work.group.id}"`;
  expect(
    (await ask(work.teacher, `{ classReport${report}) { assignments { percents } } }`)).assignments,
  ).toEqual([{ percents: [100] }]);
  const file = await ask(
    work.teacher,
    `{ exportReport${report}, table: ASSIGNMENTS, format: CSV, locale: EN) { base64 } }`,
  );
  expect(rowsIn(file).map((row) => row[1])).toEqual(['Monday: mark out of 10', '5.56']);
});

/** A quiz of one question, answered by one pupil. */
async function answered(question, cast) {
  const work = await markedWork(server, { mode: 'ONCE_EACH', questions: [{ text: 'Which?', ...question }] });
  const [pupil] = work.pupils;
  await startAssigned(pupil, work.id);
  if (!pupil.battle.scroll) await pupil.openSpell();
  await pupil.play(cast(pupil));
  return work;
}

const idsOf = ({ battle: { scroll } }, texts) =>
  texts.map(
    (text, place) =>
      [...scroll.options, ...(scroll.slots?.[place]?.options ?? [])].find((one) => one.text === text)?.id ??
      text,
  );

describe('the form for a key', () => {
  const pairs = [
    ['a', '1'],
    ['b', '2'],
  ].map(([left, right]) => ({ left, right }));
  const gaps = [
    { kind: 'BANK', rightAnswers: ['x'] },
    { kind: 'LIST', options: ['p', 'q'], rightAnswers: ['p'] },
    { kind: 'NUMBER', rightAnswers: ['1'], unit: 'm' },
  ];
  // The question, what the pupil gave, and the teacher's changes by place.
  test.each([
    [
      { kind: 'SINGLE_CHOICE', options: ['a', 'b', 'c'], rightAnswers: ['a'] },
      { optionIds: ['b'] },
      { 0: ['a', 'b'] },
    ],
    [
      { kind: 'MULTIPLE_CHOICE', options: ['a', 'b', 'c'], rightAnswers: ['a'] },
      { optionIds: ['b', 'c'] },
      { 0: ['b', 'c'] },
    ],
    [{ kind: 'TEXT', rightAnswers: ['a'] }, { text: 'b' }, { 0: ['b', ''] }],
    [{ kind: 'NUMBER', rightAnswers: ['1'] }, { text: '1500' }, { 0: ['1,500'] }],
    [{ kind: 'ORDER', rightAnswers: ['a', 'b', 'c'] }, { parts: ['c', 'b', 'a'] }, { 0: ['c'] }],
    [{ kind: 'MATCH', pairs, spares: ['3'] }, { parts: ['3', '1'] }, { 0: ['3'], 1: ['1'] }],
    [
      { kind: 'GAPS', text: '[[1]] [[2]] [[3]]', gaps, spares: ['y'] },
      { parts: ['y', 'q', '7'] },
      { 0: ['y'], 1: ['q'], 2: ['7'] },
    ],
  ])('corrects %j', async (written, { text, ...lists }, changes) => {
    const work = await answered(written, (pupil) => ({
      cast: {
        text,
        ...Object.fromEntries(Object.entries(lists).map(([name, texts]) => [name, idsOf(pupil, texts)])),
      },
    }));
    const [question] = (await ask(work.teacher, String(ResultsDocument), { id: work.id })).questions;
    const places = Object.entries(changes).reduce(
      (sofar, [at, texts]) =>
        withAnswers(
          question,
          sofar,
          Number(at),
          texts.map((one) => ({ text: one, margin: '' })),
        ),
      placesOf(question),
    );
    expect(await correct(work, question.id, keyInputOf(question, placesOf(question)))).toEqual([]);
    expect(await correct(work, question.id, keyInputOf(question, places))).toMatchObject([{ after: 10 }]);
  });
});

test.each([
  [{ kind: 'TEXT', rightAnswers: ['a*z'], hasWildcards: true }, '2*3', ['a*z', '2\\*3']],
  [{ kind: 'NUMBER', rightAnswers: ['2'], unit: 'cm' }, '1,500 cm', ['2', '1500']],
  [{ kind: 'NUMBER', rightAnswers: ['1/2'], mustBeSimplified: true }, '2/4', ['1/2']],
])('accepting an answer to %j takes it as it was meant', async (question, text, rightAnswers) => {
  const work = await answered(question, (pupil) => castOf(pupil, text));
  expect(await correct(work, work.questionIds[0], { accepted: { text } })).toMatchObject([
    { before: 0, after: 10 },
  ]);
  expect((await resultsOf(work)).questions).toMatchObject([{ rightAnswers }]);
});

test('the marks that an import changed are told apart from earlier changes, and only to their teacher', async () => {
  const [work, other] = [await markedWork(server, { mode: 'ONCE_EACH' }), await markedWork(server)];
  await playWork(work.pupils[0], work.id, knowing(5));
  await correct(work, work.questionIds[9], { rightAnswers: ['wrong 1'] });
  const after = await ask(work.teacher, '{ lastMarkChange }');
  const { base64 } = await ask(work.teacher, '{ exportBank(format: JSON) { base64 } }');
  const bank = JSON.parse(Buffer.from(base64, 'base64').toString());
  bank.questions.find(({ text }) => text === 'Question 0?').rightAnswers = ['wrong 2'];
  await ask(work.teacher, 'mutation ($input: ImportInput!) { importFile(input: $input) { id } }', {
    input: fileOf('Exam.json', JSON.stringify(bank)),
  });
  const changes = `{ markChanges(after: ${after}) { before after } }`;
  expect(await ask(work.teacher, changes)).toEqual([{ before: 6, after: 5 }]);
  expect(await ask(other.teacher, changes)).toEqual([]);
});
