// A player has one battle in hand, and only that one can be played. Its row holds what is off limits to it, which
// stays true for as long as the row is unchanged: no other battle can open a question without putting this one down.
import type { EntityManager } from 'typeorm';
import { withMoreTime, withPace } from '../../../rules/battle/allowance.ts';
import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { withdraw } from '../../../rules/battle/off-limits.ts';
import { givenUp } from '../../../rules/battle/resolve.ts';
import { quietly } from '../../../rules/battle/step.ts';
import type { Allowance } from '../../../rules/lessons/pace.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import type { Services } from '../../platform/services.ts';
import { lockPlayer } from '../accounts/index.ts';
import { lockAllowance } from '../pace/index.ts';
import { refillSpellbook, withCorrectedCards } from './candidates.ts';
import { readLimitsAfterwards, readOffLimits } from './off-limits.ts';
import { type CheckedBattle, hasNoSubjectLeft, type StoredBattle } from './read-battle.ts';
import { saveStep } from './write-battle.ts';

const UNFINISHED = `player_id = $1 AND outcome = 'PLAYING'`;
const OTHERS = `${UNFINISHED} AND id IS DISTINCT FROM $2::uuid`;

/** Holds all the player's unfinished battles until the transaction ends, and gives the player's allowance. */
export async function lockBattlesOf(
  manager: EntityManager,
  playerId: string,
  assignmentId: string | null = null,
): Promise<Allowance> {
  await lockPlayer(manager, playerId);
  const allowance = await lockAllowance(manager, playerId);
  // Whoever changes an assignment holds its row and then its battles.
  if (assignmentId)
    await runPrepared(manager, 'SELECT FROM assignments WHERE id = $1 FOR SHARE', [assignmentId]);
  await runPrepared(manager, `SELECT FROM battles WHERE ${UNFINISHED} ORDER BY id FOR UPDATE`, [playerId]);
  return allowance;
}

/** The `SET` that ends a battle as giving up does, so that its answers stay and its score can still be recorded. */
export const GIVEN_UP = `outcome = 'LOST', turn = turn + 1, spellbook = '[]', scroll = NULL, open_question_id = NULL,
  time_left_ms = NULL, last_step = NULL`;

/** The same, when it was none of the player's doing. */
export const WITHDRAWN = `${GIVEN_UP}, settings = settings || '{"isWithdrawn": true}'`;

const OF_PUPILS = `outcome = 'PLAYING' AND player_id IN (SELECT player_id FROM class_members WHERE class_id = $1)`;

/** Holds the battles of a class's pupils, and has them work out their limits again. */
export async function recheckBattlesIn(manager: EntityManager, classId: string): Promise<void> {
  await manager.query(
    `UPDATE battles SET off_limits = NULL WHERE id IN (SELECT id FROM battles WHERE ${OF_PUPILS} ORDER BY id FOR UPDATE)`,
    [classId],
  );
}

/** After `recheckBattlesIn`, which holds them. Ends the battles of all the class's assignments. */
export async function withdrawBattlesIn(manager: EntityManager, classId: string): Promise<void> {
  await manager.query(
    `UPDATE battles SET ${WITHDRAWN} WHERE ${OF_PUPILS} AND assignment_id IN (SELECT id FROM assignments WHERE class_id = $1)`,
    [classId],
  );
}

/** For an assignment whose questions have changed. Its pupils keep their progress, and begin a new battle on the rest. */
export async function withdrawBattlesOf(
  manager: EntityManager,
  { id, classId }: AssignmentRow,
): Promise<void> {
  // All the class's battles first, in the order in which a pupil takes their own.
  await recheckBattlesIn(manager, classId);
  await manager.query(`UPDATE battles SET ${WITHDRAWN} WHERE ${OF_PUPILS} AND assignment_id = $2`, [
    classId,
    id,
  ]);
}

/** For marked work that has been set or changed: whatever battle might ask its questions works out its limits again. */
export async function recheckBattlesFor(
  manager: EntityManager,
  { classId, subjectIds }: AssignmentRow,
): Promise<void> {
  await manager.query(
    `UPDATE battles SET off_limits = NULL WHERE id IN (
       SELECT id FROM battles WHERE outcome = 'PLAYING' AND off_limits IS NOT NULL AND (
         player_id IN (SELECT player_id FROM class_members WHERE class_id = $1)
         OR jsonb_path_query_array(subjects, '$[*].id') ?| ARRAY(
           SELECT id::text FROM subjects WHERE id = ANY($2::uuid[]) AND owner_id IS NOT NULL))
       ORDER BY id FOR NO KEY UPDATE)`,
    [classId, subjectIds],
  );
}

const END_ORPHANS = `
UPDATE battles SET ${GIVEN_UP}
WHERE ${OTHERS} AND assignment_id IS NOT NULL AND NOT EXISTS (
  SELECT FROM class_members JOIN assignments USING (class_id) WHERE player_id = $1 AND id = battles.assignment_id)`;

/**
 * After `lockBattlesOf`, and before reading the limits of the battle to be played, which is null if it is new. One whose
 * assignment the player no longer has is given up: nothing leads back to it, so its question would stay open for good.
 */
export async function putOthersDown(
  manager: EntityManager,
  playerId: string,
  id: string | null,
): Promise<void> {
  await runPrepared(manager, END_ORPHANS, [playerId, id]);
  await runPrepared(
    manager,
    `UPDATE battles SET off_limits = NULL WHERE ${OTHERS} AND off_limits IS NOT NULL`,
    [playerId, id],
  );
}

export async function checked(
  manager: EntityManager,
  battle: StoredBattle,
  now: number,
): Promise<CheckedBattle> {
  const read = battle.state.outcome === 'PLAYING' ? readOffLimits : readLimitsAfterwards;
  return { ...battle, row: { ...battle.row, offLimits: await read(manager, battle.row, now) } };
}

/**
 * After `lockBattlesOf`. The battle gives back what it may not ask, and gets any more time that the player has been
 * allowed. With no subject left it ends as if given up, so that its answers and its score stay.
 */
export async function takeInHand(
  { clock, entropy }: Services,
  manager: EntityManager,
  locked: StoredBattle,
  allowance: Allowance,
): Promise<CheckedBattle> {
  if (locked.state.outcome !== 'PLAYING') return checked(manager, locked, clock.now());
  await putOthersDown(manager, locked.row.playerId, locked.row.id);
  const battle = await checked(manager, locked, clock.now());
  const { row } = battle;
  const before = battle.state.work ? await withCorrectedCards(manager, battle) : battle.state;
  const { offLimits } = row;
  const allowed = MODE_OF[row.kind].untimed
    ? before
    : withPace(withMoreTime(before, allowance.timeFactor), allowance);
  const { state } = hasNoSubjectLeft(battle)
    ? { state: { ...givenUp(before), turn: before.turn + 1 } }
    : await refillSpellbook(manager, battle, withdraw(allowed, offLimits), clock.now(), entropy.random);
  // Nothing has been played, so the time of the last save stays.
  await saveStep(manager, battle, quietly(state), row.savedAt, { offLimits });
  return { row, state };
}
