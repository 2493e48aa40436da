import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { SHOWN } from './shown.ts';

/** The shared ones: a teacher's are met only through an assignment. */
export const phrasesIn = (manager: EntityManager, locale: Locale): SelectQueryBuilder<PhraseRow> =>
  manager
    .createQueryBuilder(PhraseRow, 'phrase')
    .where('phrase.ownerId IS NULL')
    .andWhere(SHOWN)
    .andWhere("lower(split_part(phrase.language, '-', 1)) = :language", { language: languageOf(locale) });
