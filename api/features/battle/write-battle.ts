import type { EntityManager } from 'typeorm';
import type { BattleState, QuestionResult } from '../../../rules/battle/state.ts';
import type { BattleEvent, Step } from '../../../rules/battle/step.ts';
import type { BattleRow } from '../../entities/battle.ts';
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import { asColumns, snakeCase } from '../../platform/database/naming.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { recordingFrom, recordOf } from '../answers/index.ts';
import { columnsOf, partsOf, STATE_COLUMNS, WRITE_PARTS } from './battle-columns.ts';
import type { BattleHeader, StoredBattle } from './read-battle.ts';

/** The battle is not as it was read, or another request has it locked, so nothing was written. */
export class Overtaken extends Error {}

export type Bookkeeping = Partial<Pick<BattleRow, 'clientId' | 'lastStep' | 'offLimits'>>;

/** The arguments of `recordOf`. */
export const answerIn = (
  { id, playerId, assignmentId }: Pick<BattleHeader, 'id' | 'playerId' | 'assignmentId'>,
  turn: number,
  result: QuestionResult,
  now: number,
): Parameters<typeof recordOf> => [
  { mode: 'BATTLE', sourceId: id, number: turn, playerId, assignmentId },
  { ...result, card: result.spell.card, afterPause: result.interrupted },
  now,
];

function endOfQuestion(
  row: BattleHeader,
  events: BattleEvent[],
  turn: number,
  now: number,
): object | undefined {
  const result = events.find((event) => event.type === 'QuestionResolved')?.result;
  if (!result) return undefined;
  const miss = result.verdict === 'RIGHT' ? undefined : { turn, result };
  return { ...recordOf(...answerIn(row, turn, result, now)), miss };
}

const CHANGING = [...STATE_COLUMNS, 'savedAt', 'clientId', 'lastStep', 'offLimits'].map(snakeCase);

const assignments = CHANGING.map(
  (column) => `${column} = CASE WHEN changes ? '${column}' THEN new.${column} ELSE battles.${column} END`,
);

const QUESTION = `SELECT FROM questions WHERE id = (item #>> '{parts,answer,question_id}')::uuid`;

// Other players' writes are in the same statement, so it waits for no lock: a battle is left out if it is locked, or if
// a row that its new ones refer to is. One with no version is alone, in a transaction that holds its lock, and may wait.
const write = grouped<object, string>(`
WITH ${REQUESTS}, unchanged AS MATERIALIZED (
  SELECT place, id, item -> 'battle' AS changes, item -> 'parts' AS item FROM request, LATERAL (
    SELECT id, player_id FROM battles
    WHERE id = (item ->> 'id')::uuid AND xmin::text = coalesce(item ->> 'version', xmin::text)
    FOR NO KEY UPDATE SKIP LOCKED
  ) locked
  WHERE NOT item ? 'version' OR item -> 'parts' = '{}'
    OR EXISTS (SELECT FROM players WHERE id = player_id FOR KEY SHARE SKIP LOCKED)
      AND (EXISTS (${QUESTION} FOR KEY SHARE SKIP LOCKED) OR NOT EXISTS (${QUESTION} OFFSET 0))
), battle AS (
  UPDATE battles SET ${assignments.join(', ')}
  FROM unchanged, jsonb_populate_record(NULL::battles, changes) new WHERE battles.id = unchanged.id
  RETURNING place, battles.id, battles.player_id, battles.xmin::text AS version, item
), ${WRITE_PARTS}, ${recordingFrom('battle')}, miss AS (
  INSERT INTO misses (battle_id, turn, result)
  SELECT id, (item #> '{miss,turn}')::integer, item #> '{miss,result}' FROM battle WHERE item ? 'miss'
)
SELECT place, version AS result FROM battle`);

/**
 * One statement, all or nothing, which gives the battle as it now stands. It throws `Overtaken` if the battle was read
 * with no lock and has changed since.
 */
export async function saveStep<Battle extends StoredBattle>(
  manager: EntityManager,
  { row, state: before, version }: Battle,
  { state, events }: Step,
  now: number,
  bookkeeping: Bookkeeping = {},
): Promise<StoredBattle & Pick<Battle, 'row'>> {
  const [saved] = await write(manager, {
    id: row.id,
    version,
    battle: asColumns(columnsOf(state, before), { savedAt: new Date(now) }, bookkeeping),
    parts: { ...partsOf(state, before), ...endOfQuestion(row, events, before.turn, now) },
  });
  if (!saved) throw new Overtaken();
  const { clientId = row.clientId } = bookkeeping;
  return { row: { ...row, clientId, savedAt: now }, state, version: saved };
}

const NEW_COLUMNS = [
  'player_id',
  'kind',
  'assignment_id',
  'locale',
  'subjects',
  'started_at',
  ...CHANGING,
].join();

const INSERT = `
WITH battle AS (
  INSERT INTO battles (${NEW_COLUMNS}) SELECT ${NEW_COLUMNS} FROM jsonb_populate_record(NULL::battles, $1)
  RETURNING id, player_id, xmin::text AS version, $2::jsonb AS item
), ${WRITE_PARTS}
SELECT id, version FROM battle`;

export async function insertBattle<Opening extends Omit<BattleHeader, 'id' | 'savedAt'>>(
  manager: EntityManager,
  opening: Opening,
  state: BattleState,
  now: number,
): Promise<StoredBattle & { row: Opening }> {
  const times = { startedAt: new Date(now), savedAt: new Date(now) };
  const [inserted] = await runPrepared<{ id: string; version: string }>(manager, INSERT, [
    JSON.stringify(asColumns(opening, times, columnsOf(state))),
    JSON.stringify(partsOf(state)),
  ]);
  if (!inserted) throw new Error('The battle was not inserted.');
  return { row: { ...opening, id: inserted.id, savedAt: now }, state, version: inserted.version };
}
