import { randomUUID } from 'node:crypto';
import { type EntityManager, type EntityTarget, IsNull } from 'typeorm';
import type { ImportableRow } from '../../entities/importable.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Subject } from '../../generated/schema.ts';
import { keepImages } from '../content/store-image.ts';
import type { Plan, PlannedPhrase, PlannedQuestion } from './plan.ts';
import type { Report } from './progress.ts';
import { newEntries } from './repeats.ts';
import { slicesOf } from './slices.ts';

const IMPORT_LOCK = 0x494d5054;
const IMAGES_AT_ONCE = 20;

/** What marks a new row as an import's or a content migration's, given its id. */
export type Origin = (id: string) => { importId: string } | { key: string };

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

/** Until the transaction ends, other imports and undos wait. Players do not. */
export async function lockImports(manager: EntityManager): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [IMPORT_LOCK]);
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

async function insertImages(manager: EntityManager, plan: Plan, entries: PlannedPhrase[]): Promise<void> {
  const used = new Set(entries.map(({ imageId }) => imageId));
  const images = [...plan.images].filter(([id]) => used.has(id)).map(([id, webp]) => ({ id, webp }));
  while (images.length > 0) await keepImages(manager, images.splice(0, IMAGES_AT_ONCE));
}

export const subjectIdentity = (name: string, language: string): string =>
  `${language} ${name.normalize('NFC').toLowerCase()}`;

/** Adds what the bank lacks, to the shared one unless an owner is given. The caller's transaction makes it all or nothing. */
export async function savePlan(
  manager: EntityManager,
  plan: Plan,
  origin: Origin,
  report?: Report,
  ownerId: string | null = null,
): Promise<Saved> {
  report?.('SAVING', 0, 0);
  await lockImports(manager);
  const fresh = await newEntries(manager, plan, ownerId);
  // Locked, so that none is deleted or changes its language before the questions are in.
  const known = await manager.find(SubjectRow, {
    where: { ownerId: ownerId ?? IsNull() },
    order: { sequence: 'DESC' },
    lock: { mode: 'for_key_share' },
  });
  const subjects = new Map<string, Subject>(
    known.map(({ id, name, language }) => [subjectIdentity(name, language), { id, name, language }]),
  );
  const playable = new Set<Subject>();
  const phrases = fresh.phrases.map((phrase) => ({ ...phrase, id: randomUUID() }));
  const rows: Saved['rows'] = { subjects: [], questions: [], phrases };
  for await (const slice of slicesOf(fresh.questions))
    for (const { subject: name, ...question } of slice) {
      const identity = subjectIdentity(name, question.language);
      const subject = subjects.get(identity) ?? { id: randomUUID(), name, language: question.language };
      if (!subjects.has(identity)) rows.subjects.push(subject);
      subjects.set(identity, subject);
      if (question.missingImage === null) playable.add(subject);
      rows.questions.push({ ...question, id: randomUUID(), subjectId: subject.id });
    }

  await insertImages(manager, plan, [...rows.questions, ...phrases]);
  const tables: [EntityTarget<ImportableRow>, { id: string }[]][] = [
    [SubjectRow, rows.subjects],
    [QuestionRow, rows.questions],
    [PhraseRow, phrases],
  ];
  const total = rows.subjects.length + rows.questions.length + phrases.length;
  let done = 0;
  for (const [table, all] of tables)
    for await (const slice of slicesOf(all)) {
      // A question belongs to its subject's owner: `insertRows` passes over what a table has no column for.
      const owned = slice.map((row) => ({ ...row, ...origin(row.id), ownerId }));
      await insertRows(manager, table, owned);
      report?.('SAVING', (done += slice.length), total);
    }
  return { rows, playable: [...playable] };
}
