import type { EntityManager } from 'typeorm';
import { isQuestionDamage } from '../../../../rules/content/limits.ts';
import { MAX_TEXT_LENGTH } from '../../../../rules/questions/faults.ts';
import {
  contentOf,
  lacksOnlyKey,
  type QuestionContent,
  questionFault,
  wholeBodyOf,
  withSettledKeys,
  writtenOf,
  type WrittenQuestion,
} from '../../../../rules/questions/question.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type {
  BankQuestion,
  MutationChangeQuestionsArgs,
  MutationUpdateQuestionArgs,
  QuestionChange,
  QuestionInput,
} from '../../../generated/schema.ts';
import { checkedText } from '../../../platform/checks.ts';
import { amongIds } from '../../../platform/database/rows.ts';
import { Failure, invalid } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { editable, type Editor, shownIn } from '../ownership.ts';
import { checkStored, imageColumns } from './images.ts';
import { questionView } from './list-questions.ts';
import { changeableSlices, deleteChangeable, findChangeable, lockChangeable } from './owned-rows.ts';
import { replacePassage } from './passages.ts';
import { soundColumns } from './sounds.ts';

/** The lock keeps the subject from going, or changing language, before the questions are written. */
export async function subjectColumns(
  manager: EntityManager,
  editor: Editor,
  id: string,
  lock: 'pessimistic_read' | 'pessimistic_write' = 'pessimistic_read',
): Promise<Pick<QuestionRow, 'subjectId' | 'language'>> {
  const subject = await findChangeable(manager, editor, SubjectRow, id, lock);
  if (!subject) throw new Failure('SUBJECT_NEEDED');
  return { subjectId: id, language: subject.language };
}

function checkedContent(
  written: WrittenQuestion,
  mayAwaitKey: boolean,
): QuestionContent & { awaitsKey: boolean } {
  const content = contentOf(written);
  const fault = questionFault(content);
  const awaitsKey = mayAwaitKey && lacksOnlyKey(fault);
  if (fault && !awaitsKey) throw new Failure(fault[0], { field: fault[1] });
  return { ...content, awaitsKey };
}

function checkedDamage(damage: number | null): number | null {
  if (!isQuestionDamage(damage)) throw new Failure('BAD_DAMAGE');
  return damage;
}

/** A question that is moved to someone else's bank leaves its import, whose undoing must not reach it there. */
async function releaseMoved(manager: EntityManager, ids: string[]): Promise<void> {
  await manager.query(
    `UPDATE questions SET import_id = NULL FROM imports, subjects
     WHERE questions.id = ANY($1::uuid[]) AND subjects.id = subject_id AND imports.id = questions.import_id
       AND imports.owner_id IS DISTINCT FROM subjects.owner_id
       AND NOT EXISTS (SELECT FROM subject_shares share WHERE share.subject_id = subjects.id AND teacher_id = imports.owner_id AND can_edit)`,
    [ids],
  );
}

async function save(
  manager: EntityManager,
  editor: Editor,
  { id, input, version }: Partial<MutationUpdateQuestionArgs> & { input: QuestionInput },
): Promise<BankQuestion> {
  const { replacesPassage } = input;
  const subject = await subjectColumns(
    manager,
    editor,
    input.subjectId,
    replacesPassage ? 'pessimistic_write' : undefined,
  );
  const old = id === undefined ? null : await lockChangeable(manager, editor, QuestionRow, id);
  const before = old && writtenOf(old);
  // Pictures that are left out stay with their options, wherever those have moved.
  const optionImageIds = (input.options ?? before?.options)?.map(
    (option) => before?.optionImageIds?.[before.options.indexOf(option)] ?? null,
  );
  const whole = { ...old, ...before, optionImageIds, ...input };
  const content = checkedContent(withSettledKeys(whole, before, subject.language), whole.awaitsKey ?? false);
  for (const picture of wholeBodyOf(content).optionImageIds)
    if (picture) await checkStored(manager, 'optionImageIds', picture);
  const { level, damage = null, imageId, missingImage, missingMedia } = whole;
  const gainsSound = !input.missingMedia && Boolean(input.soundId) && input.soundId !== old?.soundId;
  const row = await manager.save(QuestionRow, {
    id,
    level,
    ...subject,
    ...content,
    ...(await imageColumns(manager, QuestionRow, whole)),
    ...(await soundColumns(manager, whole)),
    damage: checkedDamage(damage),
    missingImage:
      missingImage && !imageId ? checkedText('missingImage', missingImage, MAX_TEXT_LENGTH) : null,
    missingMedia:
      missingMedia && !gainsSound ? checkedText('missingMedia', missingMedia, MAX_TEXT_LENGTH) : null,
  });
  const saved = questionView(row);
  // A save that changes nothing overwrites nobody, as when its own first try went through.
  if (old && version && ![version, saved.version].includes(questionView(old).version))
    throw new Failure('QUESTION_CHANGED');
  if (replacesPassage) await replacePassage(manager, row, replacesPassage);
  if (id) await releaseMoved(manager, [id]);
  return saved;
}

export const createQuestion = (
  { db }: Services,
  editor: Editor,
  input: QuestionInput,
): Promise<BankQuestion> => db.transaction((manager) => save(manager, editor, { input }));

export const updateQuestion = (
  { db }: Services,
  editor: Editor,
  args: MutationUpdateQuestionArgs,
): Promise<BankQuestion> => db.transaction((manager) => save(manager, editor, args));

async function changedColumns(
  manager: EntityManager,
  editor: Editor,
  { subjectId, level, damage }: QuestionChange,
): Promise<Partial<QuestionRow>> {
  const columns = {
    ...(subjectId ? await subjectColumns(manager, editor, subjectId) : {}),
    ...(level ? { level } : {}),
    ...(damage === undefined ? {} : { damage: checkedDamage(damage) }),
  };
  if (Object.keys(columns).length === 0) throw invalid('change', 'Give a subject, a level or a damage.');
  return columns;
}

export async function changeQuestions(
  { db }: Services,
  editor: Editor,
  { ids, change }: MutationChangeQuestionsArgs,
): Promise<number> {
  // A bad change is refused even if it finds no question.
  await db.transaction((manager) => changedColumns(manager, editor, change));
  let changed = 0;
  for await (const slice of await changeableSlices(db.manager, editor, QuestionRow, ids))
    changed += await db.transaction(async (manager) => {
      const { affected } = await manager
        .createQueryBuilder()
        .update(QuestionRow, await changedColumns(manager, editor, change))
        .where(...amongIds(slice))
        .andWhere(...shownIn(QuestionRow, editable(editor)))
        .execute();
      if (change.subjectId) await releaseMoved(manager, slice);
      return affected ?? 0;
    });
  return changed;
}

export const deleteQuestions = ({ db }: Services, editor: Editor, ids: string[]): Promise<number> =>
  deleteChangeable(db.manager, editor, QuestionRow, ids);
