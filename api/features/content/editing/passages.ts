// A passage is no row of its own: the questions of a subject share it by having the same text.
import type { EntityManager } from 'typeorm';
import { isStorable, tidy } from '../../../../rules/questions/faults.ts';
import { QuestionRow } from '../../../entities/question.ts';
import type { Passage, QueryPassagesArgs } from '../../../generated/schema.ts';
import { checkPage, type Paging } from '../../../platform/checks.ts';
import { rangesOf } from '../../../platform/database/ranges.ts';
import { Failure } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole } from '../bank-lock.ts';
import { withIds } from '../bulk.ts';
import { type Editor, readable, shownRows } from '../ownership.ts';
import { SHOWN } from '../shown.ts';

interface Counted {
  hash: string;
  /** One of its questions. */
  id: string;
  count: number;
  isAsked: boolean;
}

function checkedPassage(field: string, passage: string): string {
  if (!isStorable(tidy(passage))) throw new Failure('TEXT_UNSTORABLE', { field });
  return tidy(passage);
}

export async function listPassages(
  { db }: Services,
  editor: Editor,
  { subjectId, including, first, offset }: QueryPassagesArgs & Paging,
): Promise<Passage[]> {
  checkPage(first, offset);
  const asked = checkedPassage('including', including ?? '');
  if (!isUuid(subjectId)) return [];
  return readWhole(db, async (manager) => {
    const query = shownRows(manager, QuestionRow, readable(editor)).andWhere({ subjectId });
    const found = new Map<string, Counted>();
    for await (const range of rangesOf(query, 'sequence', 'DESC')) {
      const counted = await range
        .andWhere('passage IS NOT NULL')
        .select(['md5(passage) AS hash', 'min(CAST(id AS text)) AS id', 'CAST(count(*) AS integer) AS count'])
        .addSelect('bool_or(passage = :asked)', 'isAsked')
        .setParameters({ asked })
        .groupBy('hash')
        .orderBy('max(sequence)', 'DESC')
        .getRawMany<Counted>();
      for (const one of counted)
        found.set(one.hash, { ...one, count: one.count + (found.get(one.hash)?.count ?? 0) });
    }
    const page = [...found.values()]
      .sort((a, b) => Number(b.isAsked) - Number(a.isAsked))
      .slice(offset, offset + first);
    const rows = await withIds(
      query,
      page.map(({ id }) => id),
    )
      .select(['content.id', 'content.passage'])
      .getMany();
    return page.flatMap(({ id, count }) => {
      const text = rows.find((row) => row.id === id)?.passage;
      return text ? [{ text, questionCount: count }] : [];
    });
  });
}

/** The caller holds the subject's lock, so two such changes cannot wait for each other's questions. */
export async function replacePassage(
  manager: EntityManager,
  { subjectId, passage }: QuestionRow,
  replaced: string,
): Promise<void> {
  await manager.query(
    `UPDATE questions SET passage = $3 WHERE subject_id = $1 AND passage = $2 AND ${SHOWN}`,
    [subjectId, checkedPassage('replacesPassage', replaced), passage],
  );
}
