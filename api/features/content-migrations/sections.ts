import type { EntityManager, EntityTarget } from 'typeorm';
import { BlockedWordRow } from '../../entities/blocked-word.ts';
import type { ContentRow } from '../../entities/content-row.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { ItemRow, MonsterRow } from '../../entities/world.ts';
import type { DataFile } from './data-file.ts';

export type Section = keyof DataFile;
export type Values = Record<string, unknown>;

export const TABLES: Record<Section, EntityTarget<ContentRow>> = {
  subjects: SubjectRow,
  questions: QuestionRow,
  phrases: PhraseRow,
  items: ItemRow,
  monsters: MonsterRow,
  blockedWords: BlockedWordRow,
};

/** A question's columns that the ledger's oldest entries do not list, and what those rows had in them. */
export const LATER_COLUMNS = { passage: null, soundId: null, transcript: null };

/**
 * Gives the function that turns seeded values into a whole row. A question's language follows its subject's, so
 * it is kept out of the ledger, where a change to it would look like someone's edit.
 */
export async function rowMaker(
  manager: EntityManager,
  section: Section,
): Promise<(values: Values) => Values> {
  if (section !== 'questions') return (values) => values;
  const languages = new Map((await manager.find(SubjectRow)).map(({ id, language }) => [id, language]));
  return (values) => ({ ...LATER_COLUMNS, ...values, language: languages.get(values.subjectId as string) });
}
