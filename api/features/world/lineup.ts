import type { EntityManager } from 'typeorm';
import type { Item, Monster } from '../../../rules/battle/state.ts';
import type { MonsterRow } from '../../entities/world.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { Failure } from '../../platform/errors.ts';

export const dropsOf = ({ drops }: Pick<MonsterRow, 'drops'>, items: Item[]): Monster['drops'] =>
  drops.flatMap(({ itemId, chance }) =>
    items
      .filter(({ id }) => id === itemId)
      .map(({ id, kind, strength }) => ({ item: { id, kind, strength }, chance })),
  );

type Listed = Omit<Monster, 'drops'> & Pick<MonsterRow, 'drops'> & { items: Item[] };

const LINEUP = `
SELECT id, names, look, damage, zone, weakness, trick, health AS "maxHealth", drops,
  (SELECT coalesce(json_agg(json_build_object('id', id, 'kind', kind, 'strength', strength)), '[]') FROM items) AS items
FROM monsters ORDER BY position, id`;

/** The monsters in the order they are met, each with the items that it can drop. */
export async function loadLineup(manager: EntityManager): Promise<Monster[]> {
  const monsters = await runPrepared<Listed>(manager, LINEUP, []);
  if (monsters.length === 0) throw new Failure('NO_MONSTERS');
  return monsters.map(({ items, ...monster }) => ({ ...monster, drops: dropsOf(monster, items) }));
}
