import { type EntityManager, In } from 'typeorm';
import { standingOf } from '../../../rules/lessons/marks.ts';
import type { AssignmentMode } from '../../../rules/lessons/assignment.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  MergedAccount,
  MergedMark,
  MergePreview,
  QueryMergePreviewArgs,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { readSheets, type Sheet, type SheetTry } from '../papers/index.ts';

export type Pair = QueryMergePreviewArgs;

/** Both accounts, the kept one first. `lock` holds them until the transaction ends. */
export async function checkedPair(
  manager: EntityManager,
  { keptId, mergedId }: Pair,
  { lock = false } = {},
): Promise<[PlayerRow, PlayerRow]> {
  const rows = await manager.find(PlayerRow, {
    where: { id: In([keptId, mergedId].filter(isUuid)) },
    order: { id: 'ASC' },
    lock: lock ? { mode: 'for_no_key_update' } : undefined,
  });
  const [kept, merged] = [keptId, mergedId].map((id) => rows.find((row) => row.id === id));
  if (!kept || !merged) throw new Failure('NOT_FOUND', { field: kept ? 'mergedId' : 'keptId' });
  if (kept === merged) throw invalid('mergedId', 'Choose two accounts.');
  if (kept.role !== 'PLAYER' || merged.role !== 'PLAYER' || kept.isGuest) throw new Failure('NOT_MERGEABLE');
  return [kept, merged];
}

interface SharedWork {
  id: string;
  title: string;
  className: string;
  mode: AssignmentMode;
  /** The kept account's, then the other's. */
  sheets: [Sheet, Sheet];
  /** That of whichever account answered first. Its questions stay the pupil's. */
  earlier: Sheet;
}

const BEGUN_BY_BOTH = `
SELECT assignments.id, title, classes.name AS "className", mode FROM assignments JOIN classes ON classes.id = class_id
WHERE assignments.id IN (
  SELECT assignment_id FROM papers WHERE player_id IN ($1, $2) AND question_ids IS NOT NULL GROUP BY 1 HAVING count(*) = 2)
ORDER BY due_at, assignments.id`;

const triesOf = ({ cells }: Sheet): SheetTry[] => cells.flatMap(({ tries }) => tries);
const startOf = (sheet: Sheet): number => Math.min(...triesOf(sheet).map(({ answeredAt }) => answeredAt));

export async function sharedWorkOf(
  manager: EntityManager,
  { keptId, mergedId }: Pair,
): Promise<SharedWork[]> {
  const work = await manager.query<Omit<SharedWork, 'sheets' | 'earlier'>[]>(BEGUN_BY_BOTH, [
    keptId,
    mergedId,
  ]);
  const ids = work.map(({ id }) => id);
  const all = [...(await readSheets(manager, ids, keptId)), ...(await readSheets(manager, ids, mergedId))];
  return work.map((one) => {
    const [kept, merged] = all.filter(({ assignmentId }) => assignmentId === one.id) as [Sheet, Sheet];
    return { ...one, sheets: [kept, merged], earlier: startOf(merged) < startOf(kept) ? merged : kept };
  });
}

function markView({ title, className, mode, sheets, earlier }: SharedWork): MergedMark {
  const paper = earlier.cells.map(({ questionId }) => questionId);
  const { mark } = standingOf(paper, sheets.flatMap(triesOf), mode, Infinity);
  return { title, className, kept: sheets[0].mark, merged: sheets[1].mark, after: mark };
}

const ACCOUNT = `
SELECT name, school_id AS "schoolId",
  ARRAY(SELECT classes.name FROM class_members JOIN classes ON classes.id = class_id
    WHERE player_id = $1 AND archived_at IS NULL ORDER BY 1) AS "classNames",
  (SELECT count(*)::int FROM answers WHERE player_id = $1) AS "answerCount",
  (SELECT count(question_ids)::int FROM papers WHERE player_id = $1) AS "markedWorkCount"
FROM players WHERE id = $1`;

export const previewMerge = ({ db }: Services, pair: Pair): Promise<MergePreview> =>
  db.transaction('REPEATABLE READ', async (manager) => {
    await checkedPair(manager, pair);
    const [kept] = await manager.query<[MergedAccount]>(ACCOUNT, [pair.keptId]);
    const [merged] = await manager.query<[MergedAccount]>(ACCOUNT, [pair.mergedId]);
    return { kept, merged, marks: (await sharedWorkOf(manager, pair)).map(markView) };
  });
