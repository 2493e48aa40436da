import { type EntityManager, MoreThan, MoreThanOrEqual } from 'typeorm';
import { LEAST_ACCURACY } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';

/** The highest-scoring recordable run among those that match; the oldest of equals. */
export const bestRun = (
  manager: EntityManager,
  among: Partial<Pick<TypingRunRow, 'level' | 'text'>> & { playerId: string },
): Promise<TypingRunRow | null> =>
  manager.findOne(TypingRunRow, {
    // Older runs were stored as recordable however they were typed.
    where: { ...among, recordable: true, score: MoreThan(0), accuracy: MoreThanOrEqual(LEAST_ACCURACY) },
    order: { score: 'DESC', sequence: 'ASC' },
  });
