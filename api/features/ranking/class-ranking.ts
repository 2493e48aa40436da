import { IsNull } from 'typeorm';
import { ClassMemberRow, ClassRow } from '../../entities/class.ts';
import type {
  MutationShowClassRankingArgs,
  Player,
  QueryClassRankingArgs,
  RankingPage,
} from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass } from '../classes/index.ts';
import { readRanking } from './read-ranking.ts';

export async function showClassRanking(
  { db: { manager } }: Services,
  teacher: Player,
  { classId, isShown }: MutationShowClassRankingArgs,
): Promise<boolean> {
  await ownClass(manager, teacher, classId);
  await manager.update(ClassRow, { id: classId }, { showsRanking: isShown });
  return isShown;
}

export async function readClassRanking(
  context: Context,
  caller: Player,
  { classId, ...input }: QueryClassRankingArgs,
): Promise<RankingPage> {
  const { manager } = context.db;
  const members = isUuid(classId) ? await manager.findBy(ClassMemberRow, { classId }) : [];
  const isShown =
    members.some(({ playerId }) => playerId === caller.id) &&
    (await manager.existsBy(ClassRow, { id: classId, showsRanking: true, archivedAt: IsNull() }));
  if (!isShown && caller.role === 'PLAYER')
    throw new Failure('NOT_FOUND', { message: 'You have no such class, or its ranking is hidden.' });
  if (!isShown) await ownClass(manager, caller, classId);
  return readRanking(
    context,
    input,
    members.map(({ playerId }) => playerId),
  );
}
