import type { EntityManager } from 'typeorm';
import { withNewTimeFactor, withPace, withTimeFactor } from '../../../rules/battle/allowance.ts';
import { abandonClock, advanceClock, withStoppages } from '../../../rules/battle/clock.ts';
import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { startBattle as newBattle } from '../../../rules/battle/start.ts';
import { quietly } from '../../../rules/battle/step.ts';
import { localeOf } from '../../../rules/locale.ts';
import { BattleRow } from '../../entities/battle.ts';
import type { Battle, Level, MutationStartBattleArgs, Player, Subject } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { workSetFor } from '../classes/index.ts';
import { assignedSubjects, playableSubjects, usableSubjects } from '../content/index.ts';
import { pausesSince } from '../pace/index.ts';
import { loadSettings } from '../settings/index.ts';
import { loadLineup } from '../world/index.ts';
import { drawAfresh } from './candidates.ts';
import { lockBattlesOf, putOthersDown, takeInHand } from './in-hand.ts';
import { readOffLimits } from './off-limits.ts';
import { type CheckedBattle, lockUnfinishedBattle } from './read-battle.ts';
import { type RecentBattle, remember } from './recent-battles.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';
import { battleView } from './views.ts';
import { insertBattle, saveStep } from './write-battle.ts';

export const isEndlessUnlocked = (manager: EntityManager, playerId: string): Promise<boolean> =>
  manager.existsBy(BattleRow, { playerId, kind: 'MAIN', outcome: 'WON' });

async function chosenSubjects(
  manager: EntityManager,
  player: Player,
  { locale, subjectIds }: MutationStartBattleArgs,
): Promise<Subject[]> {
  const offered = await playableSubjects(manager, player.id);
  // Staff may try whatever they can assign, which includes the shared bank's hidden subjects.
  const assignable = subjectIds && player.role !== 'PLAYER' ? await usableSubjects(manager, player.id) : [];
  const chosen = [
    ...offered,
    ...assignable.filter(({ id }) => !offered.some((open) => open.id === id)),
  ].filter(({ id, language }) => (subjectIds ? subjectIds.includes(id) : localeOf(language) === locale));
  if (subjectIds && chosen.length < new Set(subjectIds).size) throw new Failure('UNKNOWN_SUBJECT');
  if (chosen.length === 0) throw new Failure('NO_QUESTIONS');
  return chosen;
}

/** What a new battle is played on. An assignment whose subjects are all gone is played on those of its language. */
async function courseOf(
  manager: EntityManager,
  player: Player,
  input: MutationStartBattleArgs,
): Promise<{ level: Level; subjects: Subject[] }> {
  if (!input.assignmentId)
    return { level: input.level ?? 'MEDIUM', subjects: await chosenSubjects(manager, player, input) };
  const assignment = await workSetFor(manager, player.id, input.assignmentId, 'BATTLE');
  const { level, locale } = assignment;
  const left = await assignedSubjects(manager, assignment);
  return { level, subjects: left.length > 0 ? left : await chosenSubjects(manager, player, { locale }) };
}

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
  if (assignmentId && kind !== 'MAIN') throw invalid('kind', "An assignment's battle is a main run.");
  if (importId != null && (assignmentId || !isUuid(importId)))
    throw invalid('importId', "It is the id of an import, and an assignment's battle takes none.");
  const ofImport = importId ? { importId } : {};
  const battle = await db.transaction(async (manager): Promise<RecentBattle> => {
    const allowance = await lockBattlesOf(manager, player.id);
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

    const { level, subjects } = await courseOf(manager, player, input);
    const drawing = { playerId: player.id, now, random: entropy.random, ...ofImport };
    const subjectIds = subjects.map(({ id }) => id);
    await putOthersDown(manager, player.id, null);
    const offLimits = await readOffLimits(manager, { id: null, playerId: player.id, assignmentId, subjects });
    const course = { level, askedIds: [], offLimits };
    const { cards: candidates, skipped, shortlist } = await drawAfresh(manager, drawing, subjectIds, course);
    if (candidates.length === 0) throw new Failure(skipped.length > 0 ? 'OPEN_ELSEWHERE' : 'NO_QUESTIONS');
    const monsters = await loadLineup(manager);
    const settings = { ...(await loadSettings(manager)), ...MODE_OF[kind], ...ofImport };
    const steady = clock.steady();
    const fresh = {
      ...newBattle({ level, settings, monsters, candidates }, steady, entropy.random),
      classPauses: await pausesSince(manager, player.id, steady),
    };
    const state = MODE_OF[kind].untimed
      ? fresh
      : withPace(withTimeFactor(fresh, allowance.timeFactor), allowance);
    const opening = {
      playerId: player.id,
      kind,
      assignmentId,
      locale: input.locale,
      subjects,
      clientId,
      offLimits,
    };
    return { ...(await insertBattle(manager, opening, state, now)), shortlist };
  });
  remember(db, battle);
  return battleView(battle);
}
