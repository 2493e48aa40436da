import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { startBattle } from '../../../rules/battle/start.ts';
import { monsterAt } from '../../../rules/battle/state.ts';
import { rematchCard, rematchMonster } from '../../../rules/learning/rematch.ts';
import type { Battle, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { lockPlayer } from '../accounts/lock-player.ts';
import { lockUnfinishedBattle } from '../battle/read-battle.ts';
import { insertBattle, saveStep } from '../battle/write-battle.ts';
import { battleView } from '../battle/views.ts';
import { pausesSince } from '../lessons/pauses.ts';
import { loadSettings } from '../world/settings.ts';
import { isRematchOf, missesOf, questionIdOf } from './review.ts';
import { drawForRematch, nextCards } from './shortlist.ts';

export function startRematch(
  { db, clock, entropy: { random } }: Services,
  { id: playerId }: Player,
  battleId: string,
): Promise<Battle> {
  return db.transaction(async (manager) => {
    await lockPlayer(manager, playerId);
    const unfinished = await lockUnfinishedBattle(manager, playerId, 'REMATCH');
    if (unfinished && isRematchOf(unfinished.state, battleId)) return battleView(unfinished);

    const now = clock.now();
    const { battle, shown } = await missesOf(manager, playerId, battleId);
    const drawing = { playerId, now, random };
    const { level, locale, subjects } = battle;
    const missed = await drawForRematch(manager, drawing, shown.map(questionIdOf), null);
    const candidates = (await nextCards(manager, drawing, missed, { level, askedIds: [] })).map(rematchCard);
    if (candidates.length === 0)
      throw new Failure('NO_QUESTIONS', { field: 'battleId', message: 'No miss can be asked again.' });
    if (unfinished)
      await saveStep(manager, unfinished, resolve(unfinished.state, { type: 'GIVE_UP' }, now, random), now);

    const rematch = { battleId, questionIds: missed.candidates.map(({ questionId }) => questionId) };
    const settings = { ...(await loadSettings(manager)), ...MODE_OF.REMATCH, rematch };
    const monsters = [rematchMonster(monsterAt(battle, 0), rematch.questionIds.length)];
    const state = startBattle({ level, settings, monsters, candidates }, now, random);
    const classPauses = await pausesSince(manager, playerId, new Date(now));
    const opening = {
      playerId,
      kind: 'REMATCH',
      assignmentId: null,
      locale,
      subjects,
      clientId: null,
    } as const;
    return battleView(await insertBattle(manager, opening, { ...state, classPauses }, now));
  });
}
