import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { fillWithDemo } from '../../api/cli/demo/demo.ts';
import { readCards } from '../../api/features/answers/cards.ts';
import { answerOf, recordAnswers } from '../../api/features/answers/record.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { flagsOf } from '../../rules/reports/flags.ts';
import { classOf } from '../support/classroom.ts';
import { dump } from '../support/database.ts';
import { failureOf, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
const WEEK_MS = 7 * 86_400_000;

const TALLY = '{ answers right percent isSmallSample }';
const FLAGS = 'flags { kind subject count outOf }';
const tally = (right, answers, percent, isSmallSample = false) => ({
  answers,
  right,
  percent,
  isSmallSample,
});

const ask = async ({ id, teacher }, field, selection, more = '') =>
  (await teacher.graphql(`{ ${field}(classId: "${id}" ${more}) { ${selection} } }`))[field];

const classReport = (group, more) =>
  ask(
    group,
    'classReport',
    `overall ${TALLY} subjects { name tally ${TALLY} } pupils { name overall ${TALLY} bySubject ${TALLY} ${FLAGS} }
     assignments { title percents }`,
    more,
  );

const questionReport = (group, more) =>
  ask(
    group,
    'questionReport',
    `total questions { id text subject canEdit question { id } firstAttempts ${TALLY} medianMs unanswered strongPupils
     hasSuspectKey choices { text count strongCount isRight isRemoved isSuspect } }`,
    more,
  );

const pupilReport = (group, pupil) =>
  ask(
    group,
    'pupilReport',
    `name ${FLAGS} subjects { name } weeks { monday tally ${TALLY} medianMs phrases wordsPerMinute isSmallTypingSample }`,
    `pupilId: "${pupil.account.id}"`,
  );

const exported = async (group, more) =>
  Buffer.from((await ask(group, 'exportReport', 'base64', more)).base64, 'base64');

async function addSubject(teacher, name, questions) {
  const { createSubject } = await teacher.graphql(
    `mutation { createSubject(name: "${name}", language: "en") { id } }`,
  );
  const made = [];
  for (const question of questions) {
    const input = { subjectId: createSubject.id, level: 'EASY', kind: 'SINGLE_CHOICE', ...question };
    const { createQuestion } = await teacher.graphql(
      'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }',
      { input },
    );
    made.push({ id: createQuestion.id, input });
  }
  return made;
}

let turn = 1_000;
async function answer(
  pupil,
  question,
  { given, verdict, share = Number(verdict === 'RIGHT'), tookMs = 10_000, afterPause = false, weeksAgo = 0 },
) {
  if (!pupil.battle) await pupil.startBattle();
  const playerId = pupil.account.id;
  const [card] = await readCards(server.db.manager, playerId, [question.id]);
  const source = { mode: 'BATTLE', sourceId: pupil.battle.id, number: (turn += 1), playerId };
  const judgement = {
    verdict,
    response: given.map((text) => (typeof text === 'string' ? { text } : text)),
    share,
  };
  const ended = { card, ...judgement, tookMs, points: 0, afterPause };
  await recordAnswers(server.db.manager, [answerOf(source, ended, server.clock.now() - weeksAgo * WEEK_MS)]);
}

const MARKS = {
  R: { given: ['yes'], verdict: 'RIGHT' },
  W: { given: ['no'], verdict: 'WRONG', tookMs: 20_000 },
  g: { given: ['no'], verdict: 'WRONG', tookMs: 2_999 },
  p: { given: ['yes'], verdict: 'RIGHT', afterPause: true },
  '-': { given: [], verdict: 'PASSED', tookMs: 30_000 },
};
const yesOrNo = (text) => ({ text, options: ['yes', 'no'], rightAnswers: ['yes'] });

describe('a class worked out by hand', () => {
  // Two weeks ago, the ten questions of Sums: Right, Wrong, a guess, right after a pause, or passed (-).
  const SUMS = {
    A: 'RRRRRRRRRR',
    B: 'RRRRRRRRRW',
    C: 'RRRRRRRRWW',
    D: 'RRRRWWWWW-',
    E: 'RRRRRWWWWW',
    F: 'RRRRRggggg',
    G: 'pppppRWWWW',
    H: 'RRRRRRgggg',
    I: 'RWW',
    J: '',
  };
  // This week, the one question of Tables, whose key wrongly says 54: the answer and its seconds.
  const TABLES = { A: ['56', 4], B: ['56', 6], C: ['56', 8], D: ['54', 12], E: ['56', 20], F: [null, 30] };
  let group, pupils, sums, product;

  beforeAll(async () => {
    group = await classOf(server, { pupils: Object.keys(SUMS).map((letter) => `Pupil ${letter}`) });
    pupils = Object.fromEntries(Object.keys(SUMS).map((letter, index) => [letter, group.pupils[index]]));
    sums = await addSubject(
      group.teacher,
      'Sums',
      [...SUMS.A].map((_, index) => yesOrNo(`=SUM(${index})`)),
    );
    [product] = await addSubject(group.teacher, 'Tables', [
      { text: '7 × 8', options: ['54', '56', '63'], rightAnswers: ['54'] },
    ]);
    for (const [letter, marks] of Object.entries(SUMS))
      for (const [index, mark] of [...marks].entries())
        await answer(pupils[letter], sums[index], { ...MARKS[mark], weeksAgo: 2 });
    for (const [letter, [given, seconds]] of Object.entries(TABLES)) {
      const verdict = { 54: 'RIGHT', 56: 'WRONG' }[given] ?? 'PASSED';
      await answer(pupils[letter], product, { given: given ? [given] : [], verdict, tookMs: seconds * 1000 });
    }
    // A second attempt, which the question's figures leave out.
    await answer(pupils.A, product, { given: ['54'], verdict: 'RIGHT', tookMs: 3_000 });
  });

  test('has its heat map', async () => {
    const report = await classReport(group);
    expect(report.subjects).toEqual([
      // 10 + 9 + 8 + 4 + 5 + 5 + 6 + 6 + 1 = 54 right of 8 × 10 + 3 = 83, which is 65.1%.
      { name: 'Sums', tally: tally(54, 83, 65) },
      // D, and A's second attempt: 2 of 7, which is 28.6%.
      { name: 'Tables', tally: tally(2, 7, 29, true) },
    ]);
    expect(report.overall).toEqual(tally(56, 90, 62));
    expect(report.pupils.map(({ bySubject }) => bySubject[0].percent)).toEqual([
      100,
      90,
      80,
      40,
      50,
      50,
      60,
      60,
      33,
      null,
    ]);
    expect(report.pupils[0]).toMatchObject({
      overall: tally(11, 12, 92),
      bySubject: [tally(10, 10, 100), tally(1, 2, 50, true)],
    });
    expect((await classReport(group, 'period: THIS_WEEK')).overall).toEqual(tally(2, 7, 29, true));
  });

  test('flags D, F and G, but not E at 50%, H with four guesses or I with three answers', async () => {
    const flags = (await classReport(group)).pupils.flatMap(({ name, flags }) =>
      flags.map((flag) => [name, flag]),
    );
    expect(flags).toEqual([
      ['Pupil D', { kind: 'STUCK', subject: 'Sums', count: 4, outOf: 10 }],
      ['Pupil F', { kind: 'GUESSING', subject: null, count: 5, outOf: 11 }],
      ['Pupil G', { kind: 'PAUSING', subject: null, count: 5, outOf: 10 }],
    ]);
  });

  test('puts the wrong key first, and then the hardest question', async () => {
    const { total, questions } = await questionReport(group, 'first: 2');
    expect(total).toBe(11);
    // Eight pupils have ten answers or more. Their top third, rounded up, is A, B and C.
    expect(questions[0]).toMatchObject({
      text: '7 × 8',
      canEdit: true,
      firstAttempts: tally(1, 6, 17, true),
      medianMs: (8_000 + 12_000) / 2,
      unanswered: 1,
      strongPupils: 3,
      hasSuspectKey: true,
      choices: [
        { text: '54', count: 1, strongCount: 0, isRight: true, isSuspect: false },
        { text: '56', count: 4, strongCount: 3, isRight: false, isSuspect: true },
        { text: '63', count: 0, strongCount: 0, isRight: false, isSuspect: false },
      ],
    });
    // Only A got the last sum, 12.5%; two strong pupils are too few to doubt it. Times: g g R W W W W -.
    expect(questions[1]).toMatchObject({
      text: '=SUM(9)',
      firstAttempts: tally(1, 8, 13, true),
      medianMs: 20_000,
      hasSuspectKey: false,
    });
  });

  test("follows a pupil's weeks, with the one that they missed", async () => {
    for (const [speed, recordable] of [
      [20, true],
      [50, true],
      [26, true],
      [900, false],
    ])
      await server.db.query(
        `INSERT INTO typing_runs (player_id, level, score, started_at, finished_at, phrase_id, text, language, words_per_minute, recordable)
         VALUES ($1, 'EASY', 0, $2, $2, $1, 'a', 'en', $3, $4)`,
        [pupils.A.account.id, new Date(server.clock.now()), speed, recordable],
      );
    const noTyping = { phrases: 0, wordsPerMinute: null, isSmallTypingSample: true };
    expect((await pupilReport(group, pupils.A)).weeks).toEqual([
      { monday: '2029-12-31', tally: tally(10, 10, 100), medianMs: 10_000, ...noTyping },
      { monday: '2030-01-07', tally: tally(0, 0, null, true), medianMs: null, ...noTyping },
      {
        monday: '2030-01-14',
        tally: tally(1, 2, 50, true),
        medianMs: (4_000 + 3_000) / 2,
        phrases: 3,
        wordsPerMinute: 26,
        isSmallTypingSample: false,
      },
    ]);
    expect((await pupilReport(group, pupils.J)).weeks).toEqual([]);
  });

  test('counts real turns, and their share of an assignment', async () => {
    const {
      id,
      teacher,
      pupils: [keen],
    } = await classOf(server, { pupils: ['Keen', 'Late'] });
    const [question] = await addSubject(teacher, 'One', [yesOrNo('Is it?')]);
    const input = {
      title: 'Work',
      game: 'BATTLE',
      level: 'EASY',
      locale: 'EN',
      subjectIds: [question.input.subjectId],
      goal: 3,
      dueAt: new Date(server.clock.now() + WEEK_MS),
    };
    const { createAssignment } = await teacher.graphql(
      'mutation ($id: ID!, $input: AssignmentInput!) { createAssignment(classId: $id, input: $input) { id } }',
      { id, input },
    );
    await keen.startBattle({ assignmentId: createAssignment.id });
    await keen.answerWrong();
    await keen.answerRight();
    await keen.answerRight();
    expect(await classReport({ id, teacher })).toMatchObject({
      overall: tally(2, 3, 67, true),
      assignments: [{ title: 'Work', percents: [66, null] }],
    });
    expect((await questionReport({ id, teacher })).questions).toMatchObject([
      { firstAttempts: tally(0, 1, 0, true) },
    ]);
  });

  test("exports in the teacher's language, with numbers as numbers and no formula", async () => {
    const csv = async (more, delimiter) =>
      parse(await exported(group, `format: CSV ${more}`), { bom: true, delimiter });
    expect((await csv('table: FLAGS locale: ES', ';'))[1]).toEqual([
      'Pupil D',
      'Se atasca',
      'Sums',
      'Aciertos entre las últimas respuestas',
      '4',
      '10',
    ]);
    expect(
      (await csv(`table: PUPIL locale: CA pupilId: "${pupils.A.account.id}"`, ';'))[3].slice(0, 6),
    ).toEqual(['Pupil A', '2030-01-14', '2', '50', '3,5', 'Sí']);
    const inMexico = await csv(
      `table: PUPIL locale: ES decimalComma: false pupilId: "${pupils.A.account.id}"`,
      ',',
    );
    expect(inMexico[3][4]).toBe('3.5');
    const questions = await csv('table: QUESTIONS locale: EN', ',');
    expect(questions).toHaveLength(12);
    expect(questions[2][0]).toBe("'=SUM(9)");
    const sheet = await readSheet(await exported(group, 'table: HEAT_MAP format: XLSX locale: CA'));
    expect(sheet[0][3]).toBe('Sums: % d’encerts');
    expect(sheet.at(-1)).toEqual(['Tota la classe', 62, 90, 65, 83, 29, 7, 'Tables']);
    expect(await failureOf(exported(group, 'table: PUPIL format: CSV locale: EN'))).toMatchObject({
      field: 'pupilId',
    });
  });

  test('takes as many queries as a class of one', async () => {
    const small = await classOf(server, { pupils: 1 });
    await small.pupils[0].startBattle();
    await small.pupils[0].answerRight();
    const log = jest.spyOn(server.db.logger, 'logQuery');
    const counts = [];
    for (const one of [small, group]) {
      log.mockClear();
      await classReport(one);
      await questionReport(one);
      await pupilReport(one, one.pupils[0]);
      counts.push(log.mock.calls.length);
    }
    log.mockRestore();
    expect(counts[0]).toBeGreaterThan(0);
    expect(counts[1]).toBe(counts[0]);
  });

  test('is closed to another teacher, who sees none of its subjects through a pupil they share', async () => {
    const other = await classOf(server);
    await pupils.D.graphql(`mutation { joinClass(code: "${other.code}") { id } }`);
    const intruder = { id: group.id, teacher: other.teacher };
    for (const call of [
      () => classReport(intruder),
      () => questionReport(intruder),
      () => pupilReport(intruder, pupils.D),
      () => exported(intruder, 'table: QUESTIONS format: CSV locale: EN'),
      () => pupilReport(other, pupils.A),
    ])
      expect(await failureOf(call())).toMatchObject({ reason: 'NOT_FOUND' });
    await group.teacher.graphql(`mutation { deleteQuestions(ids: ["${sums[0].id}"]) }`);
    expect(await classReport(other)).toMatchObject({
      subjects: [],
      overall: { answers: 0 },
      pupils: [{ flags: [] }],
    });
    expect(await questionReport(other, `subjectId: "${product.input.subjectId}"`)).toEqual({
      total: 0,
      questions: [],
    });
    expect(await pupilReport(other, pupils.D)).toMatchObject({ subjects: [], weeks: [], flags: [] });
  });

  test('keeps its figures when the key is mended and when the question is deleted', async () => {
    const before = await classReport(group);
    const summary = async () =>
      (await questionReport(group, `subjectId: "${product.input.subjectId}"`)).questions[0];
    await group.teacher.graphql(
      'mutation ($id: ID!, $input: QuestionInput!) { updateQuestion(id: $id, input: $input) { id } }',
      {
        id: product.id,
        input: { ...product.input, text: '7 × 8?', options: ['56', '63'], rightAnswers: ['56'] },
      },
    );
    expect(await summary()).toMatchObject({
      text: '7 × 8?',
      hasSuspectKey: false,
      firstAttempts: tally(1, 6, 17, true),
      choices: [
        { text: '56', count: 4, isRight: true },
        { text: '63' },
        { text: '54', count: 1, isRemoved: true },
      ],
    });
    await group.teacher.graphql(`mutation { deleteQuestions(ids: ["${product.id}"]) }`);
    expect(await summary()).toMatchObject({
      text: '7 × 8',
      question: null,
      canEdit: false,
      hasSuspectKey: false,
      choices: [
        { text: '54', count: 1, isRight: true },
        { text: '56', count: 4 },
        { text: '63', count: 0 },
      ],
    });
    expect(await classReport(group)).toEqual(before);
  });

  test('counts together the typed answers that are marked alike', async () => {
    const [half] = await addSubject(group.teacher, 'Halves', [
      { kind: 'NUMBER', text: '1 ÷ 2', options: [], rightAnswers: ['2'], tolerances: [0] },
    ]);
    for (const [letter, typed] of Object.entries({ A: '0,5', B: '0.50', C: '.5', D: '3' }))
      await answer(pupils[letter], half, { given: [typed], verdict: 'WRONG' });
    expect((await questionReport(group)).questions[0].choices).toMatchObject([
      { text: '0,5', count: 3, isSuspect: true },
      { text: '3', count: 1, isSuspect: false },
      { text: '2', count: 0, isRight: true },
    ]);
  });

  const CARD =
    'questions { text formattedText kind meanPercent hasSuspectKey choices { part formattedText imageUrl count isRight } }';
  const cardOf = async ({ input }) =>
    (await ask(group, 'questionReport', CARD, `subjectId: "${input.subjectId}"`)).questions[0];
  const linesOf = ({ choices }) =>
    choices.map(({ part, formattedText, count, isRight }) => `${part} ${formattedText} ${count} ${isRight}`);
  const edit = ({ id, input }, change) =>
    group.teacher.graphql(
      'mutation ($id: ID!, $input: QuestionInput!) { updateQuestion(id: $id, input: $input) { id } }',
      { id, input: { ...input, ...change } },
    );
  const remove = ({ id }) => group.teacher.graphql(`mutation { deleteQuestions(ids: ["${id}"]) }`);
  const filling = (parts) => Object.entries(parts).map(([part, text]) => ({ part, text }));

  test('counts each gap apart, in exports too, and follows them when one is added or the question deleted', async () => {
    const gaps = ['cat', 'mat'].map((word) => ({ kind: 'TEXT', rightAnswers: [word] }));
    const [cloze] = await addSubject(group.teacher, 'Cloze', [
      { kind: 'GAPS', text: 'A [[1]] & a [[2]]', gaps },
    ]);
    await answer(pupils.A, cloze, { given: filling({ 1: 'cat', 2: 'mat' }), verdict: 'RIGHT', weeksAgo: 1 });
    await answer(pupils.B, cloze, {
      given: filling({ 1: 'cat', 2: 'hat' }),
      verdict: 'WRONG',
      share: 0.5,
      weeksAgo: 1,
    });
    const card = await cardOf(cloze);
    expect(card).toMatchObject({ formattedText: 'A ___(1)___ &amp; a ___(2)___', meanPercent: 75 });
    expect(linesOf(card)).toEqual(['1 cat 2 true', '2 mat 1 true', '2 hat 1 false']);
    const file = await exported(
      group,
      `table: QUESTIONS format: CSV locale: EN subjectId: "${cloze.input.subjectId}"`,
    );
    expect(parse(file, { bom: true, columns: true })).toMatchObject([
      {
        Question: 'A ___(1)___ & a ___(2)___',
        '% right': '50',
        'Mean share right (%)': '75',
        'Answer 3': '2 → hat',
      },
    ]);

    await edit(cloze, {
      text: '[[1]] [[2]] & a [[3]]',
      gaps: [{ kind: 'TEXT', rightAnswers: ['A'] }, ...gaps],
    });
    const moved = ['1 A 0 true', '2 cat 2 true', '3 mat 1 true', '3 hat 1 false'];
    expect(linesOf(await cardOf(cloze))).toEqual(moved);
    // The last version is that of a second attempt.
    await answer(pupils.A, cloze, MARKS['-']);
    await remove(cloze);
    expect(await cardOf(cloze)).toMatchObject({ kind: 'GAPS', meanPercent: 75 });
    expect(linesOf(await cardOf(cloze))).toEqual(moved);
  });

  test('follows a pair whose item is corrected, but not one whose key is', async () => {
    const pairs = (all) => Object.entries(all).map(([left, right]) => ({ left, right }));
    const [match] = await addSubject(group.teacher, 'Pairs', [
      { kind: 'MATCH', text: 'Join', pairs: pairs({ Pery: 'Lima', Cuba: 'Havana' }) },
    ]);
    await answer(pupils.A, match, { given: filling({ Pery: 'Lima', Cuba: 'Havana' }), verdict: 'RIGHT' });
    await edit(match, { pairs: pairs({ Peru: 'Lima', Cuba: 'Havana' }) });
    expect(linesOf(await cardOf(match))).toEqual(['Peru Lima 1 true', 'Cuba Havana 1 true']);
    await edit(match, { pairs: pairs({ Pery: 'Havana', Cuba: 'Lima' }) });
    expect(linesOf(await cardOf(match)).slice(0, 2)).toEqual(['Pery Havana 0 true', 'Pery Lima 1 false']);
  });

  test('keeps the right answer and the pictures of a deleted question that nobody got right', async () => {
    const base64 = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="5"/></svg>');
    const { uploadImage } = await group.teacher.graphql(
      `mutation { uploadImage(base64: "${base64}") { id url } }`,
    );
    const [shape] = await addSubject(group.teacher, 'Shapes', [
      { ...yesOrNo('Round?'), optionImageIds: [uploadImage.id, null] },
    ]);
    await answer(pupils.A, shape, MARKS.W);
    await remove(shape);
    expect((await cardOf(shape)).choices).toMatchObject([
      { formattedText: 'yes', imageUrl: uploadImage.url, count: 0, isRight: true },
      { formattedText: 'no', imageUrl: null, count: 1, isRight: false },
    ]);
  });
});

test.each([
  ['deleteSubject', ({ subject }) => `deleteSubject(id: "${subject}")`],
  ['undoImport', (ids) => `undoImport(id: "${ids.import}") { id }`],
])('answers stay in their own teacher’s reports after %s', async (mark, mutation) => {
  const { teacher, pupil, ids } = await teacherWorld(server, mark);
  const [group, other] = [{ id: ids.class, teacher }, await classOf(server)];
  await pupil.graphql(`mutation { joinClass(code: "${other.code}") { id } }`);
  const before = await classReport(group);
  expect(before.subjects).toMatchObject([{ name: `${mark} exam`, tally: { answers: 1 } }]);

  await teacher.graphql(`mutation { ${mutation(ids)} }`);
  expect(await classReport(group)).toEqual(before);
  expect((await questionReport(group)).questions).toMatchObject([
    { text: `${mark} question?`, subject: `${mark} exam`, question: null },
  ]);
  expect(await classReport(other)).toMatchObject({ subjects: [], overall: { answers: 0 } });

  const [again] = await addSubject(teacher, `${mark} EXAM`, [yesOrNo('Again?')]);
  await answer(pupil, again, MARKS.W);
  expect((await classReport(group)).subjects).toMatchObject([
    { name: `${mark} EXAM`, tally: { answers: 2 } },
  ]);
  expect((await questionReport(group, `subjectId: "${again.input.subjectId}"`)).total).toBe(2);
});

test('a pupil is no longer stuck once nine of their last twenty answers are right', () => {
  const flags = (marks) =>
    flagsOf([...marks].map((mark) => ({ tookMs: 10_000, subjectId: 's', ...MARKS[mark] })));
  expect(flags('W'.repeat(40) + 'R'.repeat(8))).toEqual([
    { kind: 'STUCK', subjectId: 's', count: 8, outOf: 20 },
  ]);
  expect(flags('W'.repeat(40) + 'R'.repeat(9))).toEqual([]);
});

describe('the demo', () => {
  const empty = useTestServer();

  test('has one of each thing to find, and is not made twice', async () => {
    const fill = () => fillWithDemo({ db: empty.db, clock: empty.clock, entropy: systemEntropy }, 'CA');
    const { name, password } = await fill();
    expect(name).toBe('Docent demo');
    const teacher = new TestPlayer(empty);
    await teacher.login(name, { password });
    const [{ id }] = await empty.db.query('SELECT id FROM classes');
    const { pupils, subjects, assignments } = await classReport({ id, teacher });
    expect([pupils.length, subjects.length, assignments.length]).toEqual([30, 8, 3]);
    expect(pupils.flatMap(({ name, flags }) => flags.map(({ kind }) => `${name} ${kind}`))).toEqual(
      expect.arrayContaining(['Demo 07 STUCK', 'Demo 14 GUESSING', 'Demo 23 PAUSING']),
    );
    const { questions } = await questionReport({ id, teacher });
    expect(questions[0]).toMatchObject({ text: '7 × 8 = ?', hasSuspectKey: true, canEdit: true });

    const before = await dump(empty.db);
    await expect(fill()).rejects.toThrow('already has players');
    expect(await dump(empty.db)).toEqual(before);
  });
});
