import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { guessLanguage } from '../../rules/guess-language.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { failureOf, playerInBattle, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask, fileOf, teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server, 'Head')));

const save = (caller, content, choices) =>
  ask(
    caller,
    'mutation ($input: ImportInput!) { importFile(input: $input) { id questions repeats subjects { id } } }',
    {
      input: fileOf('Unit.gift', content, choices),
    },
  );
const playable = async (caller) => (await ask(caller, '{ subjects { id } }')).map(({ id }) => id);
const bank = async (caller) =>
  (await ask(caller, '{ bankSubjects { subjects { id name ownerName inFreePlay questionCount } } }'))
    .subjects;
const subjectFor = async (caller, id) => (await bank(caller)).find((subject) => subject.id === id);
const firstShared = async (list) =>
  (await ask(admin, `{ ${list}(filter: { scope: SHARED, language: "en" }, first: 1) { ${list} { id } } }`))[
    list
  ][0].id;

describe('a new subject', () => {
  const created = (caller, name, more = '') =>
    ask(caller, `mutation { createSubject(name: "${name}", language: "en" ${more}) { id inFreePlay } }`);
  const ROUTES = {
    'the editor': async (teacher) => {
      const { id } = await created(teacher, 'Exam');
      const input = { subjectId: id, level: 'EASY', kind: 'TEXT', text: 'Exam?', rightAnswers: ['yes'] };
      await ask(teacher, 'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }', {
        input,
      });
    },
    'an import': (teacher) => save(teacher, 'Exam?{=yes~no}'),
    'a copy of a subject': async (teacher) =>
      ask(teacher, `mutation { copySubject(id: "${(await playable(teacher))[0]}") { id } }`),
    'a copy of questions': async (teacher) =>
      ask(teacher, `mutation { copyQuestions(ids: ["${await firstShared('questions')}"]) }`),
  };

  test.each(Object.keys(ROUTES))("from %s is a teacher's to play, assign and open", async (route) => {
    const { id: classId, teacher, pupils } = await classOf(server, { pupils: 1 });
    const [pupil] = pupils;
    await ROUTES[route](teacher);
    const { id, inFreePlay } = (await bank(teacher)).find(({ ownerName }) => ownerName);
    expect(inFreePlay).toBe(false);
    await teacher.startBattle({ subjectIds: [id] });

    const input = {
      title: 'Exam',
      game: 'BATTLE',
      level: 'EASY',
      locale: 'EN',
      goal: 1,
      dueAt: new Date(2030, 1),
    };
    const assignment = await ask(
      teacher,
      'mutation ($classId: ID!, $input: AssignmentInput!) { createAssignment(classId: $classId, input: $input) { id } }',
      { classId, input: { ...input, subjectIds: [id] } },
    );
    await ask(pupil, `mutation { startBattle(locale: EN, assignmentId: "${assignment.id}") { id } }`);
    expect(await playable(pupil)).not.toContain(id);
    expect(await failureOf(pupil.startBattle({ subjectIds: [id] }))).toMatchObject({
      reason: 'UNKNOWN_SUBJECT',
    });

    await ask(teacher, `mutation { updateSubject(id: "${id}", inFreePlay: true) { id } }`);
    expect(await playable(pupil)).toContain(id);
  });

  test("is open if it is an admin's or if asked, and a later import leaves it as it is", async () => {
    const { teacher } = await classOf(server);
    const isOpen = async (caller, subject, choices) => {
      const { subjects } = await save(caller, `${randomUUID()}?{=yes~no}`, { subject, ...choices });
      return (await subjectFor(caller, subjects[0].id)).inFreePlay;
    };
    expect((await created(admin, 'For all')).inFreePlay).toBe(true);
    expect((await created(teacher, 'Open', 'inFreePlay: true')).inFreePlay).toBe(true);
    expect(await isOpen(teacher, 'Open')).toBe(true);
    expect(await isOpen(admin, 'Common')).toBe(true);
    expect(await isOpen(admin, 'Finals', { inFreePlay: false })).toBe(false);
    expect(await isOpen(admin, 'Finals')).toBe(false);
  });
});

describe("a teacher's content", () => {
  test('is played by their pupils alone, and an exam by nobody but the teacher', async () => {
    const { teacher, pupil, ids } = await teacherWorld(server, 'Play');
    const stranger = new TestPlayer(server);
    expect(await playable(stranger)).not.toContain(ids.subject);
    await stranger.register();
    expect(await failureOf(stranger.startBattle({ subjectIds: [ids.subject] }))).toMatchObject({
      reason: 'UNKNOWN_SUBJECT',
    });
    expect(await playable(pupil)).toContain(ids.subject);
    await ask(teacher, `mutation { updateSubject(id: "${ids.subject}", inFreePlay: false) { id } }`);
    expect(await playable(pupil)).not.toContain(ids.subject);
    expect(await playable(teacher)).toContain(ids.subject);
    const assigned = await ask(
      pupil,
      `mutation { startBattle(locale: EN, assignmentId: "${ids.assignment}") { scroll { text } } }`,
    );
    expect(assigned.scroll.text).toBe('Play question?');
  });

  test('is not named on the public ranking', async () => {
    const { teacher, ids } = await teacherWorld(server, 'Rank');
    const shared = (await save(admin, 'Shared?{=Yes~No}', { subject: 'For all' })).subjects[0].id;
    await teacher.startBattle({ subjectIds: [ids.subject, shared], level: 'HARD' });
    while (teacher.battle.outcome === 'PLAYING') await teacher.answerWrong();
    expect((await teacher.recordScore()).subjects).toEqual(['For all']);
  });

  test('gives no phrase to free typing', async () => {
    const { pupil } = await teacherWorld(server, 'Type');
    await server.db.query(
      `DELETE FROM phrases WHERE owner_id IS NULL AND language = 'en' AND level = 'EASY'`,
    );
    expect(await failureOf(pupil.send('startTyping', { level: 'EASY', locale: 'EN' }))).toMatchObject({
      reason: 'NO_PHRASES',
    });
  });

  test('stays private when they are demoted, and passes to an admin when they are deleted', async () => {
    const { teacher, pupil, ids } = await teacherWorld(server, 'Gone');
    await ask(admin, `mutation { changePlayerRole(id: "${ids.teacher}", role: PLAYER) { id } }`);
    expect(await subjectFor(admin, ids.subject)).toMatchObject({ ownerName: teacher.account.name });
    expect(await playable(pupil)).not.toContain(ids.subject);
    await ask(admin, `mutation { deletePlayer(id: "${ids.teacher}") }`);
    expect(await subjectFor(admin, ids.subject)).toMatchObject({
      ownerName: 'Head',
      inFreePlay: false,
      questionCount: 1,
    });
    expect(
      (await ask(admin, '{ phrases(filter: { search: "Gone phrase" }) { phrases { ownerName } } }')).phrases,
    ).toEqual([{ ownerName: 'Head' }]);
    expect(await playable(await playerInBattle(server))).not.toContain(ids.subject);
    expect(await subjectFor(await teacherOf(server), ids.subject)).toBeUndefined();
  });

  test("is in their own export, and in an admin's only when asked for", async () => {
    const { teacher } = await teacherWorld(server, 'Filed');
    const exported = (caller, filter = '') =>
      ask(caller, `{ exportBank(format: CSV, filter: { ${filter} }) { base64 entries } }`);
    const textOf = ({ base64 }) => Buffer.from(base64, 'base64').toString();
    expect(await exported(teacher)).toMatchObject({ entries: 2 });
    expect(textOf(await exported(admin, 'language: "en"'))).not.toContain('Filed question');
    expect(textOf(await exported(admin, 'scope: PRIVATE'))).toContain('Filed question');
  });
});

describe('the shared bank', () => {
  test('is not changed by a teacher', async () => {
    const { teacher, ids } = await teacherWorld(server, 'Bold');
    const [question, phrase] = [await firstShared('questions'), await firstShared('phrases')];
    const subject = (await bank(teacher)).find(({ ownerName }) => ownerName === null).id;
    const input = (id) =>
      `{ subjectId: "${id}", level: EASY, kind: TEXT, text: "Why?", rightAnswers: ["So"] }`;
    for (const call of [
      `updateSubject(id: "${subject}", name: "Mine") { id }`,
      `deleteSubject(id: "${subject}")`,
      `createQuestion(input: ${input(subject)}) { id }`,
      `updateQuestion(id: "${question}", input: ${input(ids.subject)}) { id }`,
      `changeQuestions(ids: ["${question}"], change: { level: HARD })`,
      `changeQuestions(ids: ["${ids.question}"], change: { subjectId: "${subject}" })`,
      `deleteQuestions(ids: ["${ids.question}", "${question}"])`,
      `copyQuestions(ids: ["${ids.question}"], subjectId: "${subject}")`,
      `updatePhrase(id: "${phrase}", input: { text: "Mine", level: EASY, language: "en" }) { id }`,
      `deletePhrases(ids: ["${phrase}"])`,
    ])
      expect({
        call,
        ...(await refusalOf(server, () => ask(teacher, `mutation { ${call} }`))),
      }).toMatchObject({ reason: 'SHARED_BANK' });
  });

  test('is copied once, however often it is asked for', async () => {
    const teacher = await teacherOf(server, 'Núria');
    const source = (await save(admin, 'One?{=1~2}\n\nTwo?{=2~3}\n\nThree?{=3~4}', { subject: 'Sums' }))
      .subjects[0].id;
    const twice = (call) => Promise.all([1, 2].map(() => ask(teacher, `mutation { ${call} }`)));
    expect((await twice(`copyQuestions(ids: ["${await firstShared('questions')}"])`)).sort()).toEqual([0, 1]);
    expect((await twice(`copyPhrases(ids: ["${await firstShared('phrases')}"])`)).sort()).toEqual([0, 1]);
    await twice(`copySubject(id: "${source}") { id }`);
    expect((await bank(teacher)).filter(({ ownerName }) => ownerName)).toMatchObject([
      { name: 'Sums (Núria)', ownerName: 'Núria', questionCount: 3 },
    ]);
    expect(await subjectFor(teacher, source)).toMatchObject({ questionCount: 3 });
  });

  test("keeps a question that an admin took from a teacher's import, when that is undone", async () => {
    const { teacher, ids } = await teacherWorld(server, 'Gift');
    const { id } = await ask(admin, 'mutation { createSubject(name: "Gifts", language: "en") { id } }');
    await ask(
      admin,
      `mutation { changeQuestions(ids: ["${ids.question}"], change: { subjectId: "${id}" }) }`,
    );
    await ask(teacher, `mutation { undoImport(id: "${ids.import}") { id } }`);
    expect(await subjectFor(admin, id)).toMatchObject({ questionCount: 1 });
  });
});

describe('an import', () => {
  test("counts repeats only in the importer's own subject, and fills no other", async () => {
    const [one, other] = [await teacherOf(server), await teacherOf(server)];
    const [common, secret] = ['Common?{=Yes~No}', 'Secret?{=Yes~No}'];
    const results = [
      await save(admin, common),
      await save(one, `${common}\n\n${secret}`),
      await save(other, `${common}\n\n${secret}`),
      await save(admin, secret),
      await save(one, secret),
    ];
    expect(results.map(({ questions, repeats }) => [questions, repeats])).toEqual([
      [1, 0],
      [2, 0],
      [2, 0],
      [1, 0],
      [0, 1],
    ]);
    expect(new Set(results.slice(0, 4).map(({ subjects }) => subjects[0].id)).size).toBe(3);
    expect(await ask(one, '{ imports { total imports { id } } }')).toEqual({
      total: 1,
      imports: [{ id: results[1].id }],
    });
  });

  test("is filed under its words' language, true and false included, unless one is chosen", async () => {
    const teacher = await teacherOf(server);
    const preview = (choices) =>
      ask(
        teacher,
        'query ($input: ImportInput!) { previewImport(input: $input) { usualLanguage sampleQuestions { language options } } }',
        {
          // The comment takes it past a player's limit.
          input: fileOf(
            'Ríos.gift',
            `// ${'x'.repeat(100_000)}\n\nLos ríos pasan por Sevilla y Zaragoza.{T}`,
            { locale: 'CA', ...choices },
          ),
        },
      );
    expect(await preview()).toEqual({
      usualLanguage: 'es',
      sampleQuestions: [{ language: 'es', options: ['Verdadero', 'Falso'] }],
    });
    expect((await preview({ language: 'ca' })).sampleQuestions).toEqual([
      { language: 'ca', options: ['Cert', 'Fals'] },
    ]);
  });

  test.each([
    ['ca', 'Quina és la capital d’Itàlia?'],
    ['es', '¿Cuál es la capital de Italia?'],
    ['en', 'What is the capital of Italy?'],
    [null, "Quelle est la capitale de l'Italie ? Qui a écrit ce roman ?"],
    [null, '7 × 8 = ?'],
    [null, 'Com es diu «the dog and a cat» en català? Tria.'],
  ])('guesses %s from %s', (language, text) => expect(guessLanguage([text])).toBe(language));

  test('guesses the language of every starter subject', async () => {
    const subjects = await server.db.query(
      'SELECT language, array_agg(text) AS texts FROM questions WHERE key IS NOT NULL GROUP BY subject_id, language',
    );
    expect(subjects.length).toBeGreaterThan(2);
    expect(subjects.map(({ texts }) => guessLanguage(texts))).toEqual(
      subjects.map(({ language }) => language),
    );
  });
});
