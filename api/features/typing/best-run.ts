import type { EntityManager } from 'typeorm';
import { TypingRunRow } from '../../entities/typing-run.ts';

/** The highest-scoring recordable run among those that match; the oldest of equals. */
export const bestRun = (
  manager: EntityManager,
  among: Partial<Pick<TypingRunRow, 'level' | 'text'>> & { playerId: string },
): Promise<TypingRunRow | null> =>
  manager.findOne(TypingRunRow, {
    where: { ...among, recordable: true },
    order: { score: 'DESC', sequence: 'ASC' },
  });
