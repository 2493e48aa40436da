import type { EntityTarget } from 'typeorm';
import { BlockedWordRow } from '../../../entities/blocked-word.ts';
import type { ContentRow } from '../../../entities/content-row.ts';
import { ItemRow } from '../../../entities/item.ts';
import { MonsterRow } from '../../../entities/monster.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type { DataFile } from './data-file.ts';

export type Section = keyof DataFile;

export const TABLES: Record<Section, EntityTarget<ContentRow>> = {
  subjects: SubjectRow,
  questions: QuestionRow,
  phrases: PhraseRow,
  items: ItemRow,
  monsters: MonsterRow,
  blockedWords: BlockedWordRow,
};
