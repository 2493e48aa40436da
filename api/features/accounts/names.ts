import type { DataSource, EntityManager } from 'typeorm';
import { isBlocked } from '../../../rules/accounts/blocklist.ts';
import { cleanName, nameFault } from '../../../rules/accounts/name.ts';
import { BlockedWordRow } from '../../entities/blocked-word.ts';
import { Failure } from '../../platform/errors.ts';

export function wellFormedName(typed: string): string {
  const name = cleanName(typed);
  const fault = nameFault(name);
  if (fault) throw new Failure(fault);
  return name;
}

export const blockedWords = async (manager: EntityManager): Promise<string[]> =>
  (await manager.find(BlockedWordRow)).map(({ word }) => word);

export async function allowedName(db: DataSource, typed: string): Promise<string> {
  const name = wellFormedName(typed);
  if (isBlocked(name, await blockedWords(db.manager))) throw new Failure('NAME_BLOCKED');
  return name;
}
