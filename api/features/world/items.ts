import type { EntityManager } from 'typeorm';
import { AMOUNT_RANGE } from '../../../rules/battle/ranges.ts';
import { ItemRow } from '../../entities/world.ts';
import type {
  Item,
  ItemInput,
  ItemPage,
  MutationUpdateItemArgs,
  QueryItemsArgs,
} from '../../generated/schema.ts';
import { checkedNumber, checkPage } from '../../platform/checks.ts';
import { lockRow } from '../../platform/database/rows.ts';
import type { Services } from '../../platform/services.ts';
import { editingMonsters } from './monsters.ts';

const itemView = ({ id, kind, strength }: ItemRow): Item => ({ id, kind, strength });

export async function listItems({ db }: Services, { first, offset = 0 }: QueryItemsArgs): Promise<ItemPage> {
  checkPage(first ?? 1, offset);
  const [rows, total] = await db.manager.findAndCount(ItemRow, {
    order: { kind: 'ASC', strength: 'ASC', id: 'ASC' },
    skip: offset,
    take: first ?? undefined,
  });
  return { total, items: rows.map(itemView) };
}

const save = async (manager: EntityManager, { kind, strength }: ItemInput, id?: string): Promise<Item> =>
  itemView(
    await manager.save(ItemRow, { id, kind, strength: checkedNumber('strength', strength, AMOUNT_RANGE) }),
  );

export const createItem = ({ db }: Services, input: ItemInput): Promise<Item> => save(db.manager, input);

export const updateItem = ({ db }: Services, { id, input }: MutationUpdateItemArgs): Promise<Item> =>
  db.transaction(async (manager) => {
    await lockRow(manager, ItemRow, id);
    return save(manager, input, id);
  });

export const deleteItem = (services: Services, id: string): Promise<string> =>
  editingMonsters(services, async (manager) => {
    await lockRow(manager, ItemRow, id);
    await manager.delete(ItemRow, { id });
    await manager.query(
      `UPDATE monsters
       SET drops = jsonb_path_query_array(drops, '$[*] ? (@.itemId != $id)', jsonb_build_object('id', $1::text))`,
      [id],
    );
    return id;
  });
