import type { EntityManager } from 'typeorm';
import { MONSTER_LOOKS } from '../../../rules/battle/looks.ts';
import {
  AMOUNT_RANGE,
  MAX_DROPS,
  MAX_MONSTER_NAME_LENGTH,
  MAX_MONSTERS,
  POSITION_RANGE,
} from '../../../rules/battle/ranges.ts';
import { usualTraits } from '../../../rules/battle/traits.ts';
import type { LocalizedText } from '../../../rules/locale.ts';
import { ItemRow, MonsterRow } from '../../entities/world.ts';
import type {
  DropInput,
  Monster,
  MonsterInput,
  MonsterPage,
  MutationUpdateMonsterArgs,
  QueryMonstersArgs,
} from '../../generated/schema.ts';
import { checkedNumber, checkedText, checkPage } from '../../platform/checks.ts';
import { lockRow } from '../../platform/database/rows.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { dropsOf } from './lineup.ts';

/** Edits take turns, since their checks span rows: one monster stays, and drops name items that exist. Battles never wait. */
export const editingMonsters = <Result>(
  { db }: Services,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> =>
  db.transaction(async (manager) => {
    await manager.query('LOCK TABLE monsters IN EXCLUSIVE MODE');
    return work(manager);
  });

function monsterView(row: MonsterRow, items: ItemRow[]): Monster {
  const { id, names, look, health, damage, zone, weakness, trick, position } = row;
  return { id, names, look, health, damage, zone, weakness, trick, position, drops: dropsOf(row, items) };
}

export async function listMonsters(
  { db: { manager } }: Services,
  { first, offset }: Required<QueryMonstersArgs>,
): Promise<MonsterPage> {
  checkPage(first, offset);
  const [rows, total] = await manager.findAndCount(MonsterRow, {
    order: { position: 'ASC', id: 'ASC' },
    skip: offset,
    take: first,
  });
  const items = await manager.find(ItemRow);
  return { total, monsters: rows.map((row) => monsterView(row, items)) };
}

function checkedNames(names: LocalizedText): LocalizedText {
  const nameIn = (language: keyof LocalizedText): string =>
    checkedText(`names.${language}`, names[language].replace(/\s+/g, ' '), MAX_MONSTER_NAME_LENGTH);
  return { ca: nameIn('ca'), es: nameIn('es'), en: nameIn('en') };
}

function checkedLook(look: string): string {
  if (MONSTER_LOOKS.some((known) => known === look)) return look;
  throw invalid('look', `The looks are ${MONSTER_LOOKS.join(', ')}.`);
}

function checkedDrops(drops: DropInput[], items: ItemRow[]): MonsterRow['drops'] {
  if (drops.length > MAX_DROPS) throw invalid('drops', `A drop table has at most ${MAX_DROPS} lines.`);
  return drops.map(({ itemId, chance }, index) => {
    if (!items.some(({ id }) => id === itemId)) throw new Failure('UNKNOWN_ITEM');
    if (chance < 0 || chance > 1)
      throw new Failure('OUT_OF_RANGE', {
        field: `drops.${index}.chance`,
        message: 'A chance is from 0 to 1.',
      });
    return { itemId, chance };
  });
}

async function save(manager: EntityManager, input: MonsterInput, before?: MonsterRow): Promise<Monster> {
  const kept = before ?? { ...usualTraits(input.look), trick: null };
  const items = await manager.find(ItemRow);
  const row = await manager.save(MonsterRow, {
    id: before?.id,
    names: checkedNames(input.names),
    look: checkedLook(input.look),
    health: checkedNumber('health', input.health, AMOUNT_RANGE),
    damage: checkedNumber('damage', input.damage, AMOUNT_RANGE),
    zone: input.zone ?? kept.zone,
    weakness: input.weakness ?? kept.weakness,
    trick: input.trick === undefined ? kept.trick : input.trick,
    position: checkedNumber('position', input.position, POSITION_RANGE),
    drops: checkedDrops(input.drops, items),
  });
  return monsterView(row, items);
}

export const createMonster = (services: Services, input: MonsterInput): Promise<Monster> =>
  editingMonsters(services, async (manager) => {
    if ((await manager.count(MonsterRow)) >= MAX_MONSTERS) throw new Failure('TOO_MANY_MONSTERS');
    return save(manager, input);
  });

export const updateMonster = (
  services: Services,
  { id, input }: MutationUpdateMonsterArgs,
): Promise<Monster> =>
  editingMonsters(services, async (manager) => save(manager, input, await lockRow(manager, MonsterRow, id)));

export const deleteMonster = (services: Services, id: string): Promise<string> =>
  editingMonsters(services, async (manager) => {
    await lockRow(manager, MonsterRow, id);
    if ((await manager.count(MonsterRow)) === 1) throw new Failure('LAST_MONSTER');
    await manager.delete(MonsterRow, { id });
    return id;
  });
