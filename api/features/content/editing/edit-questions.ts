import type { EntityManager } from 'typeorm';
import { isQuestionDamage } from '../../../../rules/content/damage.ts';
import { MAX_TEXT_LENGTH } from '../../../../rules/questions/question.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type {
  BankQuestion,
  MutationChangeQuestionsArgs,
  MutationUpdateQuestionArgs,
  QuestionInput,
} from '../../../generated/schema.ts';
import { Failure, invalid } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { checkedText } from './checks.ts';
import { imageColumns } from './images.ts';
import { questionView } from './list-questions.ts';
import { checkedContent } from './question-content.ts';
import { amongIds, deleteRows, lockRow } from './rows.ts';

/** The lock keeps the subject from going, or changing language, before the questions are written. */
async function subjectColumns(
  manager: EntityManager,
  id: string,
): Promise<Pick<QuestionRow, 'subjectId' | 'language'>> {
  const subject =
    isUuid(id) && (await manager.findOne(SubjectRow, { where: { id }, lock: { mode: 'pessimistic_read' } }));
  if (!subject) throw new Failure('SUBJECT_NEEDED');
  return { subjectId: id, language: subject.language };
}

function checkedDamage(damage: number | null): number | null {
  if (!isQuestionDamage(damage)) throw new Failure('BAD_DAMAGE');
  return damage;
}

async function save(manager: EntityManager, input: QuestionInput, id?: string): Promise<BankQuestion> {
  const subject = await subjectColumns(manager, input.subjectId);
  const whole = { ...(id === undefined ? {} : await lockRow(manager, QuestionRow, id)), ...input };
  const { level, damage = null, imageId, missingImage } = whole;
  const row = await manager.save(QuestionRow, {
    id,
    level,
    ...subject,
    ...checkedContent(whole),
    ...(await imageColumns(manager, whole)),
    damage: checkedDamage(damage),
    missingImage:
      missingImage && !imageId ? checkedText('missingImage', missingImage, MAX_TEXT_LENGTH) : null,
  });
  return questionView(row);
}

export const createQuestion = ({ db }: Services, input: QuestionInput): Promise<BankQuestion> =>
  db.transaction((manager) => save(manager, input));

export const updateQuestion = (
  { db }: Services,
  { id, input }: MutationUpdateQuestionArgs,
): Promise<BankQuestion> => db.transaction((manager) => save(manager, input, id));

export const changeQuestions = (
  { db }: Services,
  { ids, change }: MutationChangeQuestionsArgs,
): Promise<number> =>
  db.transaction(async (manager) => {
    const { subjectId, level, damage } = change;
    const columns = {
      ...(subjectId ? await subjectColumns(manager, subjectId) : {}),
      ...(level ? { level } : {}),
      ...(damage === undefined ? {} : { damage: checkedDamage(damage) }),
    };
    if (Object.keys(columns).length === 0) throw invalid('change', 'Give a subject, a level or a damage.');
    const { affected } = await manager
      .createQueryBuilder()
      .update(QuestionRow, columns)
      .where(...amongIds(ids))
      .execute();
    return affected ?? 0;
  });

export const deleteQuestions = ({ db }: Services, ids: string[]): Promise<number> =>
  deleteRows(db.manager, QuestionRow, ids);
