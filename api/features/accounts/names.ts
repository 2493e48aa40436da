import type { DataSource } from 'typeorm';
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

export async function allowedName(db: DataSource, typed: string): Promise<string> {
  const name = wellFormedName(typed);
  const blockedWords = (await db.manager.find(BlockedWordRow)).map(({ word }) => word);
  if (isBlocked(name, blockedWords)) throw new Failure('NAME_BLOCKED');
  return name;
}
