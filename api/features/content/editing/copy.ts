import { type EntityManager, IsNull } from 'typeorm';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type { BankSubject, MutationCopyQuestionsArgs, Player } from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { oneLine } from '../../import/choices.ts';
import { lockImports, subjectIdentity } from '../../import/save-plan.ts';
import { homeOf, readable } from '../ownership.ts';
import { subjectColumns } from './edit-questions.ts';
import { rowsAmong } from './owned-rows.ts';
import { counted } from './subjects.ts';

// Each takes the imports' lock, so that the second of two clicks finds what the first has copied.

const QUESTION_COLUMNS = `level, kind, formatted, text, options, right_answers, tolerances, explanation, damage,
  image_id, image_alt, missing_image`;
const QUESTION_IDENTITY = "kind, text, options, right_answers, coalesce(image_id, missing_image, '')";
const PHRASE_IDENTITY = "text, language, coalesce(image_id, '')";

/** Pupils see a teacher's copy beside the shared subject, so it bears the teacher's name. */
function nameOfCopy(editor: Player, name: string): string {
  const suffix = homeOf(editor) ? ` (${editor.name})` : '';
  return oneLine(name.slice(0, MAX_SUBJECT_NAME_LENGTH - suffix.length)) + suffix;
}

/** The id of the editor's copy of each subject, made if need be. One that is already theirs stands for itself. */
async function copiesOf(manager: EntityManager, editor: Player, sources: SubjectRow[]): Promise<string[]> {
  const ownerId = homeOf(editor);
  const own = await manager.find(SubjectRow, {
    where: { ownerId: ownerId ?? IsNull() },
    lock: { mode: 'for_key_share' },
  });
  const known = new Map(own.map(({ id, name, language }) => [subjectIdentity(name, language), id]));
  const ids: string[] = [];
  for (const source of sources) {
    const { language, inFreePlay } = source;
    const name = nameOfCopy(editor, source.name);
    const found = source.ownerId === ownerId ? source.id : known.get(subjectIdentity(name, language));
    const id = found ?? (await manager.save(SubjectRow, { name, language, ownerId, inFreePlay })).id;
    if (!found) known.set(subjectIdentity(name, language), id);
    ids.push(id);
  }
  return ids;
}

/** Copies the questions whose `column` is one of `values`, except those that the subject already has. */
async function copyInto(
  manager: EntityManager,
  subjectId: string,
  column: 'id' | 'subject_id',
  values: string[],
): Promise<number> {
  const added = await manager.query<unknown[]>(
    `INSERT INTO questions (subject_id, language, ${QUESTION_COLUMNS})
     SELECT $1, (SELECT language FROM subjects WHERE id = $1), ${QUESTION_COLUMNS} FROM questions
     WHERE ${column} = ANY($2::uuid[])
       AND (${QUESTION_IDENTITY}) NOT IN (SELECT ${QUESTION_IDENTITY} FROM questions WHERE subject_id = $1)
     ORDER BY sequence RETURNING id`,
    [subjectId, values],
  );
  return added.length;
}

export const copySubject = ({ db }: Services, editor: Player, id: string): Promise<BankSubject> =>
  db.transaction(async (manager) => {
    await lockImports(manager);
    const source = await rowsAmong(manager, SubjectRow, [id], readable(editor)).getOne();
    if (!source) throw new Failure('NOT_FOUND', { field: 'id' });
    const [copyId] = (await copiesOf(manager, editor, [source])) as [string];
    await copyInto(manager, copyId, 'subject_id', [id]);
    return (await counted(manager, editor, copyId))[0] as BankSubject;
  });

export const copyQuestions = (
  { db }: Services,
  editor: Player,
  { ids, subjectId }: MutationCopyQuestionsArgs,
): Promise<number> =>
  db.transaction(async (manager) => {
    await lockImports(manager);
    const questions = await rowsAmong(manager, QuestionRow, ids, readable(editor)).getMany();
    const idsOf = (rows: QuestionRow[]): string[] => rows.map(({ id }) => id);
    if (subjectId) {
      await subjectColumns(manager, editor, subjectId);
      return copyInto(manager, subjectId, 'id', idsOf(questions));
    }
    const sourceIds = questions.map((question) => question.subjectId);
    const sources = await rowsAmong(manager, SubjectRow, sourceIds, readable(editor)).getMany();
    let copied = 0;
    for (const [index, copyId] of (await copiesOf(manager, editor, sources)).entries()) {
      const group = questions.filter((question) => question.subjectId === sources[index]?.id);
      copied += await copyInto(manager, copyId, 'id', idsOf(group));
    }
    return copied;
  });

export const copyPhrases = ({ db }: Services, editor: Player, ids: string[]): Promise<number> =>
  db.transaction(async (manager) => {
    await lockImports(manager);
    const phrases = await rowsAmong(manager, PhraseRow, ids, readable(editor)).getMany();
    const added = await manager.query<unknown[]>(
      `INSERT INTO phrases (owner_id, text, level, language, image_id, image_alt)
       SELECT $1::uuid, text, level, language, image_id, image_alt FROM phrases
       WHERE id = ANY($2::uuid[])
         AND (${PHRASE_IDENTITY}) NOT IN (SELECT ${PHRASE_IDENTITY} FROM phrases WHERE owner_id IS NOT DISTINCT FROM $1)
       ORDER BY sequence RETURNING id`,
      [homeOf(editor), phrases.map(({ id }) => id)],
    );
    return added.length;
  });
