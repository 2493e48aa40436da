// Where a battle's state is kept. Reading, writing and inserting all follow this one table.
import { type BattleState, monsterAt } from '../../../rules/battle/state.ts';
import type { BattleRow } from '../../entities/battle.ts';
import { snakeCase } from '../../platform/database/naming.ts';

type ColumnFor<Value> = {
  [Column in keyof BattleRow]: [Value] extends [BattleRow[Column]] ? Column : never;
}[keyof BattleRow];

/** A column that can hold the field. One with no column is in the tables that `partsOf` fills, and `sql` reads it. */
type Place<Value> = ColumnFor<Value> | { column?: ColumnFor<Value>; sql: string };

const PLACES: { [Field in keyof BattleState]-?: Place<BattleState[Field]> } = {
  turn: 'turn',
  outcome: 'outcome',
  level: 'level',
  settings: 'settings',
  score: 'score',
  speedPoints: 'speedPoints',
  streak: 'streak',
  health: 'health',
  mana: 'mana',
  bankedMs: 'timeBankedMs',
  lineup: 'lineup',
  fightQuestions: 'fightQuestions',
  spellbook: 'spellbook',
  askedIds: 'askedIds',
  lastResult: 'lastResult',
  classPauses: 'classPauses',
  work: 'work',
  scroll: { column: 'scroll', sql: `scroll || jsonb_build_object('remainingMs', time_left_ms)` },
  monsterIndex: { sql: 'monster.position' },
  monsterHealth: { sql: 'monster.health' },
  inventory: {
    sql: `ARRAY(
      SELECT json_build_object('item', json_build_object('id', item_id, 'kind', kind, 'strength', strength), 'count', count)
      FROM inventory WHERE battle_id = battles.id)`,
  },
};

const FIELDS = Object.entries(PLACES).map(([name, place]) => ({
  field: name as keyof BattleState,
  ...(typeof place === 'string' ? { column: place, sql: `battles.${snakeCase(place)}` } : place),
}));

/** Copies of parts of the state, for whoever queries the table. */
const COPIES = {
  openQuestionId: ({ scroll }) => scroll?.spell.card.questionId ?? null,
  timeLeftMs: ({ scroll }) => scroll?.remainingMs ?? null,
  lastQuestionId: ({ lastResult }) => lastResult?.spell.card.questionId ?? null,
  lastAnswerMs: ({ lastResult }) => lastResult?.tookMs ?? null,
} satisfies { [Column in keyof BattleRow]?: (state: BattleState) => BattleRow[Column] };

export const STATE_COLUMNS = [...FIELDS.flatMap(({ column }) => column ?? []), ...Object.keys(COPIES)];

/** The rules never change an object in place, so a field that is as it was `before` needs no writing. */
export function columnsOf(state: BattleState, before?: BattleState): object {
  const columns: Record<string, unknown> = {};
  for (const [column, copy] of Object.entries(COPIES)) columns[column] = copy(state);
  for (const { field, column } of FIELDS)
    if (column && state[field] !== before?.[field]) columns[column] = state[field];
  return columns;
}

/** One statement, so that the battle, its monster and its inventory are of the same instant. */
export const selectWithState = (columns: string): string => `
SELECT ${columns}, json_build_object(${FIELDS.map(({ field, sql }) => `'${field}', ${sql}`).join(', ')}) AS state
FROM battles, LATERAL (
  SELECT position, health FROM player_monsters WHERE battle_id = battles.id ORDER BY position DESC LIMIT 1
) monster`;

/** The `item` that `WRITE_PARTS` reads: every monster met since `before`, and the inventory by item, if they changed. */
export function partsOf(state: BattleState, before?: BattleState): object {
  const { monsterIndex, monsterHealth, inventory } = state;
  const from = before?.monsterIndex ?? 0;
  // In marked work a monster also leaves after a miss, when its questions are over.
  const wasStruck = !state.work || state.lastResult?.verdict === 'RIGHT';
  function met(position: number): object {
    const health = position === monsterIndex ? monsterHealth : 0;
    return { position, id: monsterAt(state, position).id, health, beaten: health === 0 && wasStruck };
  }
  const hasFought = monsterIndex !== before?.monsterIndex || monsterHealth !== before.monsterHealth;
  return {
    monsters: hasFought
      ? Array.from({ length: monsterIndex - from + 1 }, (_, offset) => met(from + offset))
      : undefined,
    inventory:
      inventory === before?.inventory
        ? undefined
        : Object.fromEntries(
            inventory.map(({ item: { id, kind, strength }, count }) => [id, { kind, strength, count }]),
          ),
  };
}

/** Reads `battle`: those whose write goes ahead. */
export const WRITE_PARTS = `
monsters AS (
  INSERT INTO player_monsters (battle_id, player_id, position, monster_id, health, beaten)
  SELECT battle.id, player_id, position, met.id, health, beaten
  FROM battle, jsonb_to_recordset(item -> 'monsters') met (position integer, id uuid, health integer, beaten boolean)
  ON CONFLICT (battle_id, position) DO UPDATE SET health = excluded.health, beaten = excluded.beaten
), used_up AS (
  DELETE FROM inventory USING (SELECT id, item -> 'inventory' AS stacks FROM battle WHERE item ? 'inventory') kept
  WHERE battle_id = kept.id AND NOT stacks ? item_id::text
), held AS (
  INSERT INTO inventory (battle_id, player_id, item_id, kind, strength, count)
  SELECT id, player_id, key::uuid, kind, strength, count
  FROM battle, jsonb_each(item -> 'inventory'), jsonb_to_record(value) stack (kind text, strength integer, count integer)
  ON CONFLICT (battle_id, item_id) DO UPDATE
  SET kind = excluded.kind, strength = excluded.strength, count = excluded.count
)`;
