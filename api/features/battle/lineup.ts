import type { EntityManager } from 'typeorm';
import type { Monster } from '../../../rules/battle/state.ts';
import { ItemRow } from '../../entities/item.ts';
import { MonsterRow } from '../../entities/monster.ts';
import { Failure } from '../../platform/errors.ts';

/** The monsters in the order they are met, each with the items that it can drop. */
export async function loadLineup(manager: EntityManager): Promise<Monster[]> {
  const monsters = await manager.find(MonsterRow, { order: { position: 'ASC', id: 'ASC' } });
  if (monsters.length === 0) throw new Failure('NO_MONSTERS');
  const items = (await manager.find(ItemRow)).map(({ id, kind, strength }) => ({ id, kind, strength }));
  return monsters.map(({ id, names, look, health, damage, drops }) => ({
    ...{ id, names, look, damage },
    maxHealth: health,
    drops: drops.flatMap(({ itemId, chance }) =>
      items.filter((item) => item.id === itemId).map((item) => ({ item, chance })),
    ),
  }));
}
