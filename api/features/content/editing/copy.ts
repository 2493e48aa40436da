import type { EntityManager } from 'typeorm';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { groupBy } from '../../../../rules/lists.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type { BankSubject, MutationCopyQuestionsArgs, Player } from '../../../generated/schema.ts';
import { oneLine } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { withBankLock } from '../bank-lock.ts';
import { among, idSlices, listedSlices, type Rows, withIds } from '../bulk.ts';
import { QUESTION_COLUMNS } from '../import-updates.ts';
import { homeOf, ownedBy, readable, shownRows, startsInFreePlay, subjectsOf } from '../ownership.ts';
import { subjectIdentity } from '../subjects.ts';
import { subjectColumns } from './edit-questions.ts';
import { rowsAmong } from './owned-rows.ts';
import { countedOne } from './subjects.ts';

// Each takes the bank's lock and adds only what is lacking. So the second of two clicks finds what the first has
// copied, and a copy that a crash cut short is completed by asking again.

/** `identity` is the SQL of what makes two rows the same. `insert` copies the rows `$2` to the place `$1`. */
interface Copying {
  identity: string;
  insert: string;
}

const IN_ORDER = 'WHERE id = ANY($2::uuid[]) ORDER BY sequence';

const QUESTIONS: Copying = {
  identity:
    "kind, text, body, passage, coalesce(sound_id, missing_media, ''), coalesce(image_id, missing_image, '')",
  insert: `INSERT INTO questions (subject_id, language, ${QUESTION_COLUMNS})
    SELECT $1, (SELECT language FROM subjects WHERE id = $1), ${QUESTION_COLUMNS} FROM questions ${IN_ORDER}`,
};

const PHRASES: Copying = {
  identity: 'text, language, image_id',
  insert: `INSERT INTO phrases (owner_id, text, level, language, image_id, image_alt)
    SELECT $1::uuid, text, level, language, image_id, image_alt FROM phrases ${IN_ORDER}`,
};

/** Pupils see a teacher's copy beside the shared subject, so it bears the teacher's name. */
function nameOfCopy(editor: Player, name: string): string {
  const suffix = homeOf(editor) ? ` (${editor.name})` : '';
  return oneLine(name.slice(0, MAX_SUBJECT_NAME_LENGTH - suffix.length)) + suffix;
}

/** The id of the editor's copy of each subject, made if need be. One that is already theirs stands for itself. */
async function copiesOf(manager: EntityManager, editor: Player, sources: SubjectRow[]): Promise<string[]> {
  const ownerId = homeOf(editor);
  const own = await subjectsOf(manager, ownerId);
  const known = new Map(own.map(({ id, name, language }) => [subjectIdentity(name, language), id]));
  const ids: string[] = [];
  for (const source of sources) {
    const { language } = source;
    const inFreePlay = source.inFreePlay && startsInFreePlay(ownerId);
    const name = nameOfCopy(editor, source.name);
    const found = source.ownerId === ownerId ? source.id : known.get(subjectIdentity(name, language));
    const id = found ?? (await manager.save(SubjectRow, { name, language, ownerId, inFreePlay })).id;
    if (!found) known.set(subjectIdentity(name, language), id);
    ids.push(id);
  }
  return ids;
}

/** Copies the rows of `sources` that are not among those `held` at the place, and counts them. */
async function copyLacking(
  manager: EntityManager,
  { identity, insert }: Copying,
  sources: AsyncIterable<string[]>,
  place: string | null,
  held: Rows,
): Promise<number> {
  const identitiesOf = (ids: string[]): Promise<{ id: string; hash: string }[]> =>
    withIds(held, ids).select('id').addSelect(`md5(CAST(ROW(${identity}) AS text))`, 'hash').getRawMany();
  const known = new Set<string>();
  for await (const ids of idSlices(held)) for (const { hash } of await identitiesOf(ids)) known.add(hash);
  let copied = 0;
  for await (const ids of sources) {
    const lacking = (await identitiesOf(ids)).filter(({ hash }) => !known.has(hash)).map(({ id }) => id);
    copied += (await manager.query<unknown[]>(`${insert} RETURNING 1`, [place, lacking])).length;
  }
  return copied;
}

const questionsOf = (manager: EntityManager, subjectId: string): Rows =>
  shownRows(manager, QuestionRow).andWhere({ subjectId });

const copyInto = (
  manager: EntityManager,
  subjectId: string,
  sources: AsyncIterable<string[]>,
): Promise<number> => copyLacking(manager, QUESTIONS, sources, subjectId, questionsOf(manager, subjectId));

export const copySubject = ({ db }: Services, editor: Player, id: string): Promise<BankSubject> =>
  withBankLock(db, async (manager) => {
    const source = await rowsAmong(manager, SubjectRow, [id], readable(editor)).getOne();
    if (!source) throw new Failure('NOT_FOUND', { field: 'id' });
    const [copyId] = (await copiesOf(manager, editor, [source])) as [string];
    await copyInto(manager, copyId, idSlices(questionsOf(manager, id)));
    return countedOne(manager, editor, copyId);
  });

export const copyQuestions = (
  { db }: Services,
  editor: Player,
  { ids, subjectId }: MutationCopyQuestionsArgs,
): Promise<number> =>
  withBankLock(db, async (manager) => {
    const questions = shownRows(manager, QuestionRow, readable(editor));
    if (subjectId) {
      await manager.transaction((inner) => subjectColumns(inner, editor, subjectId));
      return copyInto(manager, subjectId, listedSlices(questions, ids));
    }
    const found: { id: string; subjectId: string }[] = [];
    for await (const part of among(questions, ids))
      found.push(
        ...(await part
          .select('id')
          .addSelect('subject_id', 'subjectId')
          .getRawMany<(typeof found)[number]>()),
      );
    const groups = groupBy(found, (question) => question.subjectId);
    const sources = await rowsAmong(manager, SubjectRow, [...groups.keys()], readable(editor)).getMany();
    let copied = 0;
    for (const [index, copyId] of (await copiesOf(manager, editor, sources)).entries()) {
      const group = (groups.get(sources[index]?.id ?? '') ?? []).map(({ id }) => id);
      copied += await copyInto(manager, copyId, listedSlices(questions, group));
    }
    return copied;
  });

export const copyPhrases = ({ db }: Services, editor: Player, ids: string[]): Promise<number> =>
  withBankLock(db, (manager) => {
    const sources = listedSlices(shownRows(manager, PhraseRow, readable(editor)), ids);
    const home = homeOf(editor);
    return copyLacking(manager, PHRASES, sources, home, shownRows(manager, PhraseRow, ownedBy(home)));
  });
