import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { rematchCard, rematchMonster } from '../../../rules/battle/rematch.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { startBattle } from '../../../rules/battle/start.ts';
import { monsterAt } from '../../../rules/battle/state.ts';
import type { Battle, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { drawForRematch } from '../answers/index.ts';
import { pausesSince } from '../pace/index.ts';
import { loadSettings } from '../settings/index.ts';
import { cardsWithinLimits } from './candidates.ts';
import { lockBattlesOf, putOthersDown, takeInHand } from './in-hand.ts';
import { readOffLimits } from './off-limits.ts';
import { lockUnfinishedBattle } from './read-battle.ts';
import { isRematchOf, missesOf } from './review.ts';
import { battleView } from './views.ts';
import { insertBattle, saveStep } from './write-battle.ts';

export function startRematch(
  services: Services,
  { id: playerId }: Player,
  battleId: string,
): Promise<Battle> {
  const { db, clock, entropy } = services;
  const { random } = entropy;
  return db.transaction(async (manager) => {
    const allowance = await lockBattlesOf(manager, playerId);
    const unfinished = await lockUnfinishedBattle(manager, playerId, 'REMATCH');
    if (unfinished && isRematchOf(unfinished.state, battleId))
      return battleView(await takeInHand(services, manager, unfinished, allowance));

    const [now, steady] = [clock.now(), clock.steady()];
    if (unfinished)
      await saveStep(
        manager,
        unfinished,
        resolve(unfinished.state, { type: 'GIVE_UP' }, steady, random),
        now,
      );
    await putOthersDown(manager, playerId, null);
    const { battle, askableIds } = await missesOf(manager, playerId, battleId, now);
    const drawing = { playerId, now, random };
    const { level, locale, subjects } = battle;
    const offLimits = await readOffLimits(manager, { id: null, playerId, assignmentId: null, subjects }, now);
    const missed = await drawForRematch(manager, drawing, askableIds, null);
    const { cards } = await cardsWithinLimits(manager, drawing, missed, { level, askedIds: [], offLimits });
    if (cards.length === 0)
      throw new Failure('NO_QUESTIONS', { field: 'battleId', message: 'No miss can be asked again.' });

    const rematch = { battleId, questionIds: missed.candidates.map(({ questionId }) => questionId) };
    const settings = { ...(await loadSettings(manager)), ...MODE_OF.REMATCH, rematch };
    const monsters = [rematchMonster(monsterAt(battle, 0), rematch.questionIds.length)];
    const state = startBattle(
      { level, settings, monsters, candidates: cards.map(rematchCard) },
      steady,
      random,
    );
    const classPauses = await pausesSince(manager, playerId, steady);
    const opening = {
      playerId,
      kind: 'REMATCH',
      assignmentId: null,
      locale,
      subjects,
      clientId: null,
      offLimits,
    } as const;
    return battleView(await insertBattle(manager, opening, { ...state, classPauses }, now));
  });
}
