import { randomUUID } from 'node:crypto';
import type { EntityManager, EntityTarget } from 'typeorm';
import { wholeBodyOf } from '../../../rules/questions/question.ts';
import type { ImportableRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Subject } from '../../generated/schema.ts';
import { slicesOf, weightOfBytes, weightOfEntry } from '../../platform/slices.ts';
import { keepImages, keepSound, subjectIdentity, subjectsOf } from '../content/index.ts';
import { isDraft, type Plan, type PlannedPhrase, type PlannedQuestion } from './plan.ts';
import type { Report } from './progress.ts';
import { newEntries } from './repeats.ts';

/** What marks a new row as an import's or a content migration's, given its id. */
export type Origin = (id: string) => { importId: string } | { key: string };

/** Whose bank a file goes to, and whether the subjects that it makes are in free play. Others keep their setting. */
export interface Destination {
  ownerId: string | null;
  inFreePlay: boolean;
}

export const SHARED_BANK: Destination = { ownerId: null, inFreePlay: true };

export interface Saved {
  /** The rows added. */
  rows: {
    subjects: Subject[];
    questions: (Omit<PlannedQuestion, 'line' | 'subject'> & { id: string; subjectId: string })[];
    phrases: (PlannedPhrase & { id: string })[];
  };
  /** The subjects, new or not, that gained a question that can be played. */
  playable: Subject[];
}

/** The rows travel as one JSON parameter: TypeORM's own insert spends longer on them than Postgres does. */
async function insertRows(
  manager: EntityManager,
  table: EntityTarget<ImportableRow>,
  rows: object[],
): Promise<void> {
  const { tableName, columns } = manager.getRepository(table).metadata;
  const given = columns.filter(({ propertyName }) => propertyName in (rows[0] ?? {}));
  const names = given.map(({ databaseName }) => databaseName);
  const fields = given.map(({ propertyName, type }) => `"${propertyName}" ${type as string}`);
  await manager.query(
    `INSERT INTO ${tableName} (${names.join()})
     SELECT * FROM jsonb_to_recordset($1::text::jsonb) AS entry (${fields.join()})`,
    [JSON.stringify(rows)],
  );
}

async function insertMedia(
  manager: EntityManager,
  plan: Plan,
  { questions, phrases }: Saved['rows'],
): Promise<void> {
  const used = new Set(phrases.map(({ imageId }) => imageId));
  for await (const slice of slicesOf(questions))
    for (const question of slice)
      for (const id of [question.imageId, question.soundId, ...wholeBodyOf(question).optionImageIds])
        used.add(id);
  for (const [id, sound] of plan.sounds) if (used.has(id)) await keepSound(manager, sound);
  const images = [...plan.images].filter(([id]) => used.has(id)).map(([id, webp]) => ({ id, webp }));
  for await (const slice of slicesOf(images, ({ webp }) => weightOfBytes(webp.length)))
    await keepImages(manager, slice);
}

/** Adds what the bank lacks. The caller holds the bank's lock. */
export async function savePlan(
  manager: EntityManager,
  plan: Plan,
  origin: Origin,
  report?: Report,
  { ownerId, inFreePlay }: Destination = SHARED_BANK,
): Promise<Saved> {
  const fresh = await newEntries(manager, plan, ownerId);
  const known = await subjectsOf(manager, ownerId);
  const subjects = new Map<string, Subject>(
    known.map(({ id, name, language }) => [subjectIdentity(name, language), { id, name, language }]),
  );
  const playable = new Set<Subject>();
  const phrases: Saved['rows']['phrases'] = [];
  for await (const slice of slicesOf(fresh.phrases))
    phrases.push(...slice.map((phrase) => ({ ...phrase, id: randomUUID() })));
  const rows: Saved['rows'] = { subjects: [], questions: [], phrases };
  for await (const slice of slicesOf(fresh.questions))
    for (const { subject: name, ...question } of slice) {
      const identity = subjectIdentity(name, question.language);
      const subject = subjects.get(identity) ?? { id: randomUUID(), name, language: question.language };
      if (!subjects.has(identity)) rows.subjects.push(subject);
      subjects.set(identity, subject);
      if (!isDraft(question)) playable.add(subject);
      rows.questions.push({ ...question, id: randomUUID(), subjectId: subject.id });
    }

  await insertMedia(manager, plan, rows);
  const tables: [EntityTarget<ImportableRow>, { id: string }[]][] = [
    [SubjectRow, rows.subjects],
    [QuestionRow, rows.questions],
    [PhraseRow, phrases],
  ];
  const total = rows.subjects.length + rows.questions.length + phrases.length;
  let done = 0;
  for (const [table, all] of tables)
    for await (const slice of slicesOf(all, weightOfEntry)) {
      // A question belongs to its subject's owner: `insertRows` passes over what a table has no column for.
      const owned = slice.map((row) => ({ ...row, ...origin(row.id), ownerId, inFreePlay }));
      await insertRows(manager, table, owned);
      report?.('SAVING', (done += slice.length), total);
    }
  return { rows, playable: [...playable] };
}
