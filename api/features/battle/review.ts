import { type EntityManager, In } from 'typeorm';
import { isBarred, hidesResult, type OffLimits } from '../../../rules/battle/off-limits.ts';
import type { QuestionResult } from '../../../rules/battle/state.ts';
import { MissRow } from '../../entities/battle-part.ts';
import { BattleRow } from '../../entities/battle.ts';
import { QuestionRow } from '../../entities/question.ts';
import type { BattleReview, Player } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { PLAYABLE } from '../content/index.ts';
import { readLimitsAfterwards } from './off-limits.ts';
import { resultView } from './views.ts';

const questionIdOf = ({ spell }: QuestionResult): string => spell.card.questionId;

interface Misses {
  battle: BattleRow;
  offLimits: OffLimits;
  shown: QuestionResult[];
  /** How many would give an answer away, to marked work or to a question that is open in another battle. */
  withheld: number;
  /** The questions of those shown whose subjects the player still has. */
  askableIds: string[];
}

/** The last miss of each question of a finished battle. */
export async function missesOf(
  manager: EntityManager,
  playerId: string,
  battleId: string,
  now: number,
): Promise<Misses> {
  const battle = await lockOwnRow(manager, BattleRow, playerId, battleId);
  if (battle.outcome === 'PLAYING') throw new Failure('NOT_FINISHED');
  const rows = await manager.find(MissRow, { where: { battleId }, order: { turn: 'ASC' } });
  const misses = new Map(rows.map(({ result }) => [questionIdOf(result), result]));
  // As for its rematch, which belongs to no assignment.
  const offLimits = await readLimitsAfterwards(manager, { ...battle, assignmentId: null }, now);
  const shown = [...misses.values()].filter(({ spell }) => !hidesResult(offLimits, spell.card));
  const askableIds = shown.filter(({ spell }) => !isBarred(offLimits, spell.card)).map(questionIdOf);
  return { battle, offLimits, shown, withheld: misses.size - shown.length, askableIds };
}

export const isRematchOf = (
  rematch: Pick<BattleRow, 'settings'> | null | undefined,
  battleId: string,
): boolean => rematch?.settings.rematch?.battleId === battleId;

export function reviewBattle(
  { db, clock }: Services,
  player: Player,
  battleId: string,
): Promise<BattleReview> {
  return db.transaction(async (manager) => {
    const { offLimits, shown, withheld, askableIds } = await missesOf(
      manager,
      player.id,
      battleId,
      clock.now(),
    );
    const rematch = await manager.findOneBy(BattleRow, {
      playerId: player.id,
      kind: 'REMATCH',
      outcome: 'PLAYING',
    });
    const isRematchUnderWay = isRematchOf(rematch, battleId);
    const canRematch =
      isRematchUnderWay ||
      (await manager
        .createQueryBuilder(QuestionRow, 'question')
        .where({ id: In(askableIds) })
        .andWhere(PLAYABLE)
        .getExists());
    const misses = shown.map((miss) => resultView(miss, offLimits));
    return { misses, withheld, canRematch, isRematchUnderWay };
  });
}
