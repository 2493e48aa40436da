import type { EntityManager } from 'typeorm';
import { BattleRow } from '../../entities/battle.ts';

export const isEndlessUnlocked = (manager: EntityManager, playerId: string): Promise<boolean> =>
  manager.existsBy(BattleRow, { playerId, kind: 'MAIN', outcome: 'WON' });
