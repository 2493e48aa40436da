import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { LEVELS } from '../../../rules/level.ts';
import { COLUMN_ROLES, DIRECTIONS, READINGS } from '../../formats/shared/reading.ts';
import { isEmpty, planImport, savePlan } from '../import/index.ts';
import type { Ledger } from './ledger.ts';

const importOptions = z.strictObject({
  locale: z.enum(['ca', 'es', 'en']).default('en'),
  subject: z.string().optional(),
  language: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  firstOptionIsRight: z.boolean().optional(),
  inFreePlay: z.boolean().default(true),
  readAs: z.enum(READINGS).optional(),
  wordList: z
    .strictObject({ left: z.string(), right: z.string(), direction: z.enum(DIRECTIONS) })
    .partial()
    .optional(),
  columns: z.array(z.enum(COLUMN_ROLES)).optional(),
  sheets: z.array(z.strictObject({ name: z.string(), columns: z.array(z.enum(COLUMN_ROLES)) })).optional(),
});

export type ImportOptions = z.input<typeof importOptions>;

/** Imports a teacher's file, and enters its rows in the ledger so that a revert spares those edited since. */
export async function importFile(
  manager: EntityManager,
  ledger: Ledger,
  file: string,
  options: ImportOptions = {},
): Promise<void> {
  const { data, error } = importOptions.safeParse(options);
  if (!data) throw new Error(z.prettifyError(error));
  const plan = await planImport(await readFile(file), {
    ...data,
    fileName: basename(file),
    keepsEveryPhrase: true,
  });
  if (isEmpty(plan)) throw new Error(`Nothing could be read. ${plan.skipped[0]?.reason ?? ''}`);
  for (const { line, reason } of plan.skipped) console.warn(`${file}:${line}: skipped: ${reason}`);
  for (const { line, reason } of plan.warnings) console.warn(`${file}:${line}: warning: ${reason}`);
  const { rows } = await savePlan(manager, plan, null, undefined, {
    ownerId: null,
    inFreePlay: data.inFreePlay,
  });
  ledger.adopt('subjects', rows.subjects);
  ledger.adopt('phrases', rows.phrases);
  // A question's language follows its subject's.
  ledger.adopt('questions', rows.questions, ['language']);
}
