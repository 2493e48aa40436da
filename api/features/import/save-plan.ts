import { randomUUID } from 'node:crypto';
import type { EntityManager, EntityTarget } from 'typeorm';
import { isDraft, wholeBodyOf } from '../../../rules/questions/question.ts';
import type { ImportableRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Subject } from '../../generated/schema.ts';
import { slicesOf, weightOfBytes, weightOfEntry } from '../../platform/slices.ts';
import { keepImages, keepSound, updateForImport } from '../content/index.ts';
import type { Plan, PlannedPhrase } from './plan.ts';
import type { Report } from './progress.ts';
import { differenceOf, type Stored, subjectOf, updatedColumns } from './repeats.ts';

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
    questions: (Stored & { id: string; subjectId: string })[];
    phrases: (PlannedPhrase & { id: string })[];
  };
  /** The subjects, new or not, that gained a question that can be played. */
  playable: Subject[];
  /** All that hold the file's questions. */
  subjects: Subject[];
  updates: number;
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
  questions: Stored[],
  phrases: PlannedPhrase[],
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

/**
 * Adds what the bank lacks. The caller holds the bank's lock. With no import, the rows are a content migration's: they
 * are keyed, and update nothing.
 */
export async function savePlan(
  manager: EntityManager,
  plan: Plan,
  importId: string | null,
  report?: Report,
  { ownerId, inFreePlay }: Destination = SHARED_BANK,
): Promise<Saved> {
  const fresh = await differenceOf(manager, plan, ownerId);
  const updates = importId ? fresh.updates : [];
  const made = new Map<string, Subject & { inFreePlay: boolean }>();
  const playable = new Set<string>();
  const rows: Saved['rows'] = { subjects: [], questions: [], phrases: [] };
  for await (const slice of slicesOf(fresh.phrases))
    rows.phrases.push(...slice.map((phrase) => ({ ...phrase, id: randomUUID() })));
  for await (const slice of slicesOf(fresh.questions))
    for (const question of slice) {
      const { subject: name, language, isHidden } = question;
      const known = fresh.subjects.get(question);
      const subject = known ??
        made.get(subjectOf(question)) ?? { id: randomUUID(), name, language, inFreePlay };
      if (!known) made.set(subjectOf(question), { ...subject, inFreePlay: subject.inFreePlay && !isHidden });
      if (!isDraft(question)) playable.add(subject.id);
      rows.questions.push({ ...updatedColumns(question), language, id: randomUUID(), subjectId: subject.id });
    }
  rows.subjects = [...made.values()];

  await insertMedia(manager, plan, [...rows.questions, ...updates], rows.phrases);
  const tables: [EntityTarget<ImportableRow>, { id: string }[]][] = [
    [SubjectRow, rows.subjects],
    [QuestionRow, rows.questions],
    [PhraseRow, rows.phrases],
  ];
  const total = made.size + rows.questions.length + rows.phrases.length;
  let done = 0;
  for (const [table, all] of tables)
    for await (const slice of slicesOf(all, weightOfEntry)) {
      // A question belongs to its subject's owner: `insertRows` passes over what a table has no column for.
      const owned = slice.map((row) => ({ ...row, ...(importId ? { importId } : { key: row.id }), ownerId }));
      await insertRows(manager, table, owned);
      report?.('SAVING', (done += slice.length), total);
    }
  // Last, since nothing hides a change while the import is being saved.
  const changes = updates.map((one) => ({ ...updatedColumns(one), id: one.exportedId?.toLowerCase() ?? '' }));
  if (importId) await updateForImport(manager, importId, slicesOf(changes, weightOfEntry));
  const subjects = [...new Set(fresh.subjects.values()), ...rows.subjects].map(({ id, name, language }) => ({
    id,
    name,
    language,
  }));
  return { rows, subjects, playable: subjects.filter(({ id }) => playable.has(id)), updates: updates.length };
}
