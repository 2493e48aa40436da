import { beforeEach, describe, expect, test } from '@jest/globals';
import { teacherOf } from '../support/classroom.ts';
import { failureOf } from '../support/player.ts';
import { uploadSound, wavTone } from '../support/sounds.ts';
import { useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const KEYLESS = { kind: 'SINGLE_CHOICE', text: 'Largest?', options: ['1/2', '1/3'], awaitsKey: true };
const SILENT = { kind: 'TEXT', text: 'Which note?', rightAnswers: ['la'], missingMedia: 'la.mp3' };
const WHOLE = { kind: 'NUMBER', text: 'Two and two?', rightAnswers: ['4'], passage: 'Sums.' };

const server = useTestServer();
let teacher;
beforeEach(async () => void (teacher = await teacherOf(server)));

const inputOf = (questions, choices) => ({
  input: fileOf('Test.json', JSON.stringify({ format: 'speed-mages', questions }), choices),
});
const save = (questions, choices) =>
  ask(
    teacher,
    'mutation ($input: ImportInput!) { importFile(input: $input) { questions drafts warnings { reason } skipped { reason } everySubject { id } } }',
    inputOf(questions, choices),
  );
const stored = async () =>
  (
    await ask(
      teacher,
      '{ questions(filter: { scope: PRIVATE }) { questions { id subjectId text rightAnswers passage isDraft } } }',
    )
  ).questions.reverse();
const update = ({ id, subjectId }, input) =>
  ask(
    teacher,
    'mutation ($id: ID!, $input: QuestionInput!) { updateQuestion(id: $id, input: $input) { isDraft } }',
    {
      id,
      input: { subjectId, level: 'EASY', ...input },
    },
  );

describe('a draft', () => {
  test('with no key or no sound is kept, and never played until it is mended', async () => {
    const { drafts, everySubject } = await save([KEYLESS, SILENT, WHOLE]);
    expect(drafts).toBe(2);
    const offered = async () =>
      (await teacher.startBattle({ subjectIds: [everySubject[0].id] })).spellbook.length;
    await offered();
    expect((await teacher.answerRight()).battle.spellbook).toHaveLength(1);

    const [keyless, silent] = await stored();
    expect(await update(keyless, { kind: 'SINGLE_CHOICE', text: 'The largest?' })).toEqual({ isDraft: true });
    expect(await update(keyless, { ...KEYLESS, rightAnswers: ['1/2'] })).toEqual({ isDraft: false });
    const sound = { soundId: (await uploadSound(teacher, wavTone(0.05))).id, transcript: 'A note' };
    expect(await update(silent, { kind: 'TEXT', text: SILENT.text, ...sound })).toEqual({ isDraft: false });
    expect((await teacher.answerRight()).battle.spellbook.length).toBeGreaterThan(1);
  });

  test('is not made of a question that merely lacks its answer, or has another fault', async () => {
    const { skipped } = await save([{ ...KEYLESS, awaitsKey: false }, { ...KEYLESS, options: ['1'] }, WHOLE]);
    expect(skipped).toHaveLength(2);
  });
});

describe('corrections', () => {
  test('give a key, change a text, detach a passage and leave one out', async () => {
    const corrections = [
      { index: 0, rightAnswers: ['1/2'] },
      { index: 1, leaveOut: true },
      { index: 2, text: 'A thousand and a half?', rightAnswers: ['1,500'], passage: null },
    ];
    const { drafts, warnings } = await save([KEYLESS, SILENT, WHOLE], { corrections, language: 'en' });
    expect(drafts).toBe(0);
    expect(warnings.filter(({ reason }) => /right answer/.test(reason))).toEqual([]);
    expect(await stored()).toMatchObject([
      { text: 'Largest?', rightAnswers: ['1/2'], isDraft: false },
      { text: 'A thousand and a half?', rightAnswers: ['1500'], passage: null },
    ]);
  });

  test.each([
    [{ index: 0, rightAnswers: ['1/5'] }, 'RIGHT_ANSWER_UNKNOWN'],
    [{ index: 1, text: 'No such' }, 'INVALID_VALUE'],
  ])('that cannot stand are refused, and nothing is saved: %j', async (correction, reason) => {
    expect(await failureOf(save([KEYLESS], { corrections: [correction] }))).toMatchObject({ reason });
    expect(await stored()).toEqual([]);
  });
});

test('a preview lists every question', async () => {
  const questions = Array.from({ length: 450 }, (_, n) => ({ ...WHOLE, text: `Question ${n}?` }));
  const { everyQuestion } = await ask(
    teacher,
    'query ($input: ImportInput!) { previewImport(input: $input) { everyQuestion { index text } } }',
    inputOf(questions),
  );
  expect(everyQuestion).toEqual(questions.map(({ text }, index) => ({ index, text })));
});
