import type { EntityManager } from 'typeorm';
import { withNewTimeFactor, withPace, withTimeFactor } from '../../../rules/battle/allowance.ts';
import { abandonClock, advanceClock, withStoppages } from '../../../rules/battle/clock.ts';
import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { startBattle as newBattle } from '../../../rules/battle/start.ts';
import { quietly } from '../../../rules/battle/step.ts';
import { BattleRow } from '../../entities/battle.ts';
import type { Battle, MutationStartBattleArgs, Player } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { pausesSince } from '../pace/index.ts';
import { courseOf, prepareWork } from './course.ts';
import { lockBattlesOf, putOthersDown, takeInHand } from './in-hand.ts';
import { type CheckedBattle, lockUnfinishedBattle } from './read-battle.ts';
import { type RecentBattle, remember } from './recent-battles.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';
import { battleView } from './views.ts';
import { insertBattle, saveStep } from './write-battle.ts';

export const isEndlessUnlocked = (manager: EntityManager, playerId: string): Promise<boolean> =>
  manager.existsBy(BattleRow, { playerId, kind: 'MAIN', outcome: 'WON' });

/** A takeover stops the clock and takes a turn, which makes whatever the other tab sends next stale. */
async function rejoin(
  clock: Clock,
  manager: EntityManager,
  battle: CheckedBattle,
  clientId: string | null,
  timeFactor: number,
): Promise<CheckedBattle> {
  const { row } = battle;
  const steady = clock.steady();
  // The player may have joined a paused class, or been given less time, since the battle began.
  const classPauses = await pausesSince(manager, row.playerId, battle.state.scroll?.runningSince ?? steady);
  const left = withStoppages({ ...battle.state, classPauses }, clock.stoppages());
  const found = isPlayedElsewhere(row, clientId)
    ? { ...abandonClock(left, steady), turn: left.turn + 1 }
    : advanceClock(left, steady);
  const state = MODE_OF[row.kind].untimed ? found : withNewTimeFactor(found, timeFactor);
  if (clientId === null && state === found) return { ...battle, state };
  return saveStep(manager, battle, quietly(state), clock.now(), { clientId: clientId ?? row.clientId });
}

export async function startBattle(
  services: Services,
  player: Player,
  input: MutationStartBattleArgs,
): Promise<Battle> {
  const { db, clock, entropy } = services;
  const clientId = checkedClientId(input.clientId);
  const { kind = 'MAIN', assignmentId = null, importId } = input;
  if (assignmentId !== null && !isUuid(assignmentId))
    throw new Failure('NOT_FOUND', { field: 'assignmentId', message: 'You have no such assignment.' });
  if (assignmentId ? kind !== 'MAIN' && kind !== 'MARKED' : kind === 'MARKED')
    throw invalid('kind', "An assignment's battle is a main run, or marked if the assignment is.");
  if (importId != null && (assignmentId || !isUuid(importId)))
    throw invalid('importId', "It is the id of an import, and an assignment's battle takes none.");
  if (assignmentId) await prepareWork(services, player.id, assignmentId);
  const battle = await db.transaction(async (manager): Promise<RecentBattle> => {
    const allowance = await lockBattlesOf(manager, player.id, assignmentId);
    const unfinished = await lockUnfinishedBattle(manager, player.id, kind, assignmentId);
    const now = clock.now();
    if (unfinished && unfinished.row.id === input.replaces)
      await saveStep(
        manager,
        unfinished,
        resolve(unfinished.state, { type: 'GIVE_UP' }, clock.steady(), entropy.random),
        now,
      );
    else if (unfinished) {
      const taken = await takeInHand(services, manager, unfinished, allowance);
      if (taken.state.outcome === 'PLAYING')
        return rejoin(clock, manager, taken, clientId, allowance.timeFactor);
    }
    if (kind === 'REMATCH') throw invalid('kind', 'A rematch is started by startRematch.');
    if (kind === 'ENDLESS' && !(await isEndlessUnlocked(manager, player.id)))
      throw new Failure('ENDLESS_LOCKED');

    await putOthersDown(manager, player.id, null);
    const { setup, shortlist, ...course } = await courseOf(services, manager, player, input);
    const steady = clock.steady();
    const fresh = {
      ...newBattle(setup, steady, entropy.random),
      classPauses: await pausesSince(manager, player.id, steady),
    };
    const state = MODE_OF[kind].untimed
      ? fresh
      : withPace(withTimeFactor(fresh, allowance.timeFactor), allowance);
    const opening = { ...course, playerId: player.id, assignmentId, locale: input.locale, clientId };
    return { ...(await insertBattle(manager, opening, state, now)), shortlist };
  });
  remember(db, battle);
  return battleView(battle);
}
