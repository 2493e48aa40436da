import type { SelectQueryBuilder } from 'typeorm';
import { isStorable } from '../../../../rules/questions/question.ts';
import type { ImportableRow } from '../../../entities/importable.ts';
import type { QueryPhrasesArgs } from '../../../generated/schema.ts';
import { Failure, invalid } from '../../../platform/errors.ts';
import { MAX_PAGE } from '../../../platform/limits/prices.ts';
import { checkedLanguage } from './checks.ts';

/** The generated types make these optional, although GraphQL has filled in their defaults. */
export interface Paging {
  first: number;
  offset: number;
}

export function checkPage(first: number, offset: number): void {
  if (first < 1 || first > MAX_PAGE) throw invalid('first', `Ask for 1 to ${MAX_PAGE} at a time.`);
  if (offset < 0) throw invalid('offset', 'The offset cannot be negative.');
}

// Postgres's own unaccent is an extension, which a school's database may lack.
const folded = (sql: string): string =>
  `lower(regexp_replace(translate(normalize(${sql}, NFD), '’', ''''), '[\\u0300-\\u036f]', '', 'g'))`;

/** Keeps the rows where the SQL text `searched` holds what was typed, whatever the case and accents. */
export function narrowBySearch<Row extends object>(
  query: SelectQueryBuilder<Row>,
  searched: string,
  typed: string | null | undefined,
): void {
  const search = typed?.trim();
  if (!search) return;
  if (!isStorable(search)) throw new Failure('TEXT_UNSTORABLE', { field: 'search' });
  query.andWhere(`strpos(${folded(searched)}, ${folded(':search')}) > 0`, { search });
}

/** One page, newest first, of a query whose alias is `content`. `searched` is the SQL of the text to look in. */
export function filteredPage<Row extends ImportableRow>(
  query: SelectQueryBuilder<Row>,
  searched: string,
  { filter, first = MAX_PAGE, offset = 0 }: QueryPhrasesArgs,
): Promise<[rows: Row[], total: number]> {
  checkPage(first, offset);
  const { level, language } = filter ?? {};
  if (level) query.andWhere('content.level = :level', { level });
  if (language)
    query.andWhere("starts_with(content.language || '-', :tag)", { tag: `${checkedLanguage(language)}-` });
  narrowBySearch(query, searched, filter?.search);
  return query.orderBy('content.sequence', 'DESC').offset(offset).limit(first).getManyAndCount();
}
