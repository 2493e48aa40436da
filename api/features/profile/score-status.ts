import type { EntityManager } from 'typeorm';
import { BattleRow } from '../../entities/battle.ts';
import { MastermindGameRow, TypingRunRow } from '../../entities/play.ts';
import { DeclinedScoreRow, RemovedScoreRow, ScoreRow } from '../../entities/score.ts';
import type { Player, ScoreStatus } from '../../generated/schema.ts';
import { noSuchGame } from '../../platform/database/rows.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';

async function checkOwnGame(manager: EntityManager, playerId: string, id: string): Promise<void> {
  if (isUuid(id))
    for (const table of [BattleRow, TypingRunRow, MastermindGameRow])
      if (await manager.existsBy(table, { id, playerId })) return;
  throw noSuchGame();
}

export async function scoreStatus({ db }: Services, player: Player, id: string): Promise<ScoreStatus> {
  await checkOwnGame(db.manager, player.id, id);
  const play = { playerId: player.id, playId: id };
  if (await db.manager.existsBy(ScoreRow, play)) return 'RECORDED';
  return (await db.manager.existsBy(RemovedScoreRow, play)) ? 'REMOVED' : 'UNRECORDED';
}

export async function declineScore({ db, clock }: Services, player: Player, id: string): Promise<boolean> {
  await checkOwnGame(db.manager, player.id, id);
  const declined = { playerId: player.id, playId: id, declinedAt: new Date(clock.now()) };
  await db.createQueryBuilder().insert().into(DeclinedScoreRow).values(declined).orIgnore().execute();
  return true;
}
