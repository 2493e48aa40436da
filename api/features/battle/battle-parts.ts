// The other tables that a battle's write reaches. Each part reads `battle`: the battles whose write goes ahead.
import { type BattleState, monsterAt } from '../../../rules/battle/state.ts';
import type { AnswerRow } from '../../entities/answer.ts';
import { asColumns } from '../../platform/database/naming.ts';

/** Every monster met from position `from` on. */
export const monsterRows = (state: BattleState, from: number): object[] =>
  Array.from({ length: state.monsterIndex - from + 1 }, (_, offset) => {
    const position = from + offset;
    const health = position === state.monsterIndex ? state.monsterHealth : 0;
    return { position, id: monsterAt(state, position).id, health };
  });

export const WRITE_MONSTERS = `
monsters AS (
  INSERT INTO player_monsters (battle_id, player_id, position, monster_id, health, beaten)
  SELECT battle.id, player_id, position, met.id, health, health = 0
  FROM battle, jsonb_to_recordset(item -> 'monsters') met (position integer, id uuid, health integer)
  ON CONFLICT (battle_id, position) DO UPDATE SET health = excluded.health, beaten = excluded.beaten
)`;

/** By the item's id. */
export const inventoryRows = ({ inventory }: BattleState): object =>
  Object.fromEntries(
    inventory.map(({ item: { id, kind, strength }, count }) => [id, { kind, strength, count }]),
  );

export const WRITE_INVENTORY = `
used_up AS (
  DELETE FROM inventory USING (SELECT id, item -> 'inventory' AS stacks FROM battle WHERE item ? 'inventory') kept
  WHERE battle_id = kept.id AND NOT stacks ? item_id::text
), held AS (
  INSERT INTO inventory (battle_id, player_id, item_id, kind, strength, count)
  SELECT id, player_id, key::uuid, kind, strength, count
  FROM battle, jsonb_each(item -> 'inventory'), jsonb_to_record(value) stack (kind text, strength integer, count integer)
  ON CONFLICT (battle_id, item_id) DO UPDATE
  SET kind = excluded.kind, strength = excluded.strength, count = excluded.count
)`;

export const answerRow = (answer: Omit<AnswerRow, 'battleId' | 'playerId' | 'firstAttempt'>): object =>
  asColumns(answer);

/** Works out by itself whether it is a first attempt, so that a turn takes no further query. */
export const WRITE_ANSWER = `
answer AS (
  INSERT INTO answers (battle_id, player_id, turn, question_id, question_text, given, verdict, took_ms, points,
    after_pause, answered_at, subject_id, first_attempt)
  SELECT id, battle.player_id, turn, question_id, question_text, given, verdict, took_ms, points,
    after_pause, answered_at, subject_id,
    NOT EXISTS (SELECT FROM answers WHERE question_id = new.question_id AND player_id = battle.player_id OFFSET 0)
  FROM battle, jsonb_populate_record(NULL::answers, item -> 'answer') new WHERE item ? 'answer'
)`;
