import type { SelectQueryBuilder } from 'typeorm';
import { isStorable } from '../../../../rules/questions/faults.ts';
import type { ImportableRow } from '../../../entities/import.ts';
import type { QueryPhrasesArgs } from '../../../generated/schema.ts';
import { checkedLanguage, checkPage } from '../../../platform/checks.ts';
import { rangesOf } from '../../../platform/database/ranges.ts';
import { Failure } from '../../../platform/errors.ts';
import { MAX_PAGE } from '../../../platform/limits/prices.ts';
import { idSlices, type Rows, withIds } from '../bulk.ts';

// Postgres's own unaccent is an extension, which a school's database may lack.
const folded = (sql: string): string =>
  `lower(regexp_replace(translate(normalize(${sql}, NFD), '’', ''''), '[\\u0300-\\u036f]', '', 'g'))`;

/** The arguments of a `where`: the SQL text `searched` holds what was typed, whatever the case and accents. */
function searchFor(searched: string, typed: string | null | undefined): [string, object] | null {
  const search = typed?.trim();
  if (!search) return null;
  if (!isStorable(search)) throw new Failure('TEXT_UNSTORABLE', { field: 'search' });
  return [`strpos(${folded(searched)}, ${folded(':search')}) > 0`, { search }];
}

export function narrowBySearch<Row extends object>(
  query: SelectQueryBuilder<Row>,
  searched: string,
  typed: string | null | undefined,
): void {
  const search = searchFor(searched, typed);
  if (search) query.andWhere(...search);
}

/** The query in parts, newest first. A search reads every text, so its parts are smaller. */
async function* partsOf(query: Rows, search: [string, object] | null): AsyncGenerator<Rows> {
  if (!search) yield* rangesOf(query, 'sequence', 'DESC');
  else for await (const ids of idSlices(query, 'DESC')) yield withIds(query, ids).andWhere(...search);
}

/** One page, newest first. `searched` is the SQL of the text to look in. */
export async function filteredPage<Row extends ImportableRow>(
  query: Rows<Row>,
  searched: string,
  { filter, first = MAX_PAGE, offset = 0 }: QueryPhrasesArgs,
): Promise<[rows: Row[], total: number]> {
  checkPage(first, offset);
  const { level, language } = filter ?? {};
  if (level) query.andWhere('content.level = :level', { level });
  if (language)
    query.andWhere("starts_with(content.language || '-', :tag)", { tag: `${checkedLanguage(language)}-` });
  const page: string[] = [];
  let total = 0;
  for await (const part of partsOf(query, searchFor(searched, filter?.search))) {
    const found = await part
      .select("coalesce(json_agg(id ORDER BY sequence DESC), '[]')", 'ids')
      .getRawOne<{ ids: string[] }>();
    for (const id of found?.ids ?? []) if (total++ >= offset && page.length < first) page.push(id);
  }
  return [await withIds(query, page).orderBy('content.sequence', 'DESC').getMany(), total];
}
