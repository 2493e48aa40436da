// Parts of the statement that writes a battle. Each reads `battle`, which is empty if the write does not go ahead.
import { type BattleState, monsterAt } from '../../../rules/battle/state.ts';
import type { AnswerRow } from '../../entities/answer.ts';
import { type Sql, sql } from '../../platform/database/sql.ts';

/** Every monster met from position `from` on. */
export function writeMonsters(state: BattleState, from: number): Sql {
  const met = Array.from({ length: state.monsterIndex - from + 1 }, (_, offset) => {
    const position = from + offset;
    const health = position === state.monsterIndex ? state.monsterHealth : 0;
    return { position, id: monsterAt(state, position).id, health };
  });
  return sql`
monsters AS (
  INSERT INTO player_monsters (battle_id, player_id, position, monster_id, health, beaten)
  SELECT battle.id, player_id, position, met.id, health, health = 0
  FROM battle, json_to_recordset(${JSON.stringify(met)}) met (position integer, id uuid, health integer)
  ON CONFLICT (battle_id, position) DO UPDATE SET health = excluded.health, beaten = excluded.beaten
)`;
}

export function writeInventory({ inventory }: BattleState): Sql {
  const stacks = inventory.map(({ item, count }) => ({ ...item, count }));
  return sql`
stacks AS (
  SELECT * FROM json_to_recordset(${JSON.stringify(stacks)}) stack (id uuid, kind text, strength integer, count integer)
), used_up AS (
  DELETE FROM inventory WHERE battle_id = (SELECT id FROM battle) AND item_id <> ALL(ARRAY(SELECT id FROM stacks))
), held AS (
  INSERT INTO inventory (battle_id, player_id, item_id, kind, strength, count)
  SELECT battle.id, player_id, stacks.id, kind, strength, count FROM battle, stacks
  ON CONFLICT (battle_id, item_id) DO UPDATE
  SET kind = excluded.kind, strength = excluded.strength, count = excluded.count
)`;
}

/** Looks up what the reports need by itself, so that a turn takes no further query. */
export const writeAnswer = (
  answer: Omit<AnswerRow, 'battleId' | 'playerId' | 'subjectId' | 'firstAttempt'>,
): Sql => sql`
answer AS (
  INSERT INTO answers (battle_id, player_id, turn, question_id, question_text, given, verdict, took_ms, points,
    after_pause, answered_at, subject_id, first_attempt)
  SELECT id, player_id, ${answer.turn}, ${answer.questionId}, ${answer.questionText}, ${JSON.stringify(answer.given)},
    ${answer.verdict}, ${answer.tookMs}, ${answer.points}, ${answer.afterPause}, ${answer.answeredAt},
    (SELECT subject_id FROM questions WHERE id = ${answer.questionId}),
    NOT EXISTS (SELECT FROM answers WHERE question_id = ${answer.questionId} AND player_id = battle.player_id OFFSET 0)
  FROM battle
)`;
