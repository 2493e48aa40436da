import type { EntityManager } from 'typeorm';
import type { Monster } from '../../../rules/battle/state.ts';
import { ItemRow } from '../../entities/item.ts';
import { MonsterRow } from '../../entities/monster.ts';
import { Failure } from '../../platform/errors.ts';

export const MONSTER_ORDER = { position: 'ASC', id: 'ASC' } as const;

export const dropsOf = ({ drops }: MonsterRow, items: ItemRow[]): Monster['drops'] =>
  drops.flatMap(({ itemId, chance }) =>
    items
      .filter(({ id }) => id === itemId)
      .map(({ id, kind, strength }) => ({ item: { id, kind, strength }, chance })),
  );

/** The monsters in the order they are met, each with the items that it can drop. */
export async function loadLineup(manager: EntityManager): Promise<Monster[]> {
  const monsters = await manager.find(MonsterRow, { order: MONSTER_ORDER });
  if (monsters.length === 0) throw new Failure('NO_MONSTERS');
  const items = await manager.find(ItemRow);
  return monsters.map((monster) => {
    const { id, names, look, health, damage, zone, weakness, trick } = monster;
    return {
      id,
      names,
      look,
      damage,
      zone,
      weakness,
      trick,
      maxHealth: health,
      drops: dropsOf(monster, items),
    };
  });
}
