import type { EntityManager } from 'typeorm';
import { withTimeFactor } from '../../../rules/battle/allowance.ts';
import { abandonClock, advanceClock } from '../../../rules/battle/clock.ts';
import { type BattleKind, MODE_OF } from '../../../rules/battle/kinds.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { startBattle as newBattle } from '../../../rules/battle/start.ts';
import type { BattleState } from '../../../rules/battle/state.ts';
import { quietly } from '../../../rules/battle/step.ts';
import { localeOf } from '../../../rules/locale.ts';
import type { Battle, Level, MutationStartBattleArgs, Player, Subject } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { lockPlayer } from '../accounts/lock-player.ts';
import { playableSubjects } from '../content/subjects.ts';
import { drawShortlist, nextCards } from '../learning/shortlist.ts';
import { lockTimeFactor } from '../lessons/allowance.ts';
import { assignedSubjects } from '../lessons/assigned-subjects.ts';
import { pausesSince } from '../lessons/pauses.ts';
import { workSetFor } from '../lessons/set-work.ts';
import { loadSettings } from '../world/settings.ts';
import { isEndlessUnlocked } from './endless.ts';
import { loadLineup } from './lineup.ts';
import { lockUnfinishedBattle, type StoredBattle } from './read-battle.ts';
import { type RecentBattle, remember } from './recent-battles.ts';
import { insertBattle, saveStep } from './write-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';
import { battleView } from './views.ts';

async function chosenSubjects(
  manager: EntityManager,
  player: Player,
  { locale, subjectIds }: MutationStartBattleArgs,
): Promise<Subject[]> {
  const chosen = (await playableSubjects(manager, player.id)).filter(({ id, language }) =>
    subjectIds ? subjectIds.includes(id) : localeOf(language) === locale,
  );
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

const allowed = (state: BattleState, kind: BattleKind, timeFactor: number): BattleState =>
  MODE_OF[kind].untimed ? state : withTimeFactor(state, timeFactor);

/** A takeover stops the clock and takes a turn, which makes whatever the other tab sends next stale. */
async function rejoin(
  manager: EntityManager,
  battle: StoredBattle,
  clientId: string | null,
  timeFactor: number,
  now: number,
): Promise<StoredBattle> {
  const { row } = battle;
  // The player may have joined a paused class, or been given more time, since the battle began.
  const classPauses = await pausesSince(manager, row.playerId, new Date(row.savedAt));
  const left = { ...battle.state, classPauses };
  const found = isPlayedElsewhere(row, clientId)
    ? { ...abandonClock(left, now), turn: left.turn + 1 }
    : advanceClock(left, now);
  const state = allowed(found, row.kind, timeFactor);
  if (clientId === null && state === found) return { ...battle, state };
  return saveStep(manager, battle, quietly(state), now, { clientId: clientId ?? row.clientId });
}

export async function startBattle(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationStartBattleArgs,
): Promise<Battle> {
  const clientId = checkedClientId(input.clientId);
  const { kind = 'MAIN', assignmentId = null } = input;
  if (assignmentId !== null && !isUuid(assignmentId))
    throw new Failure('NOT_FOUND', { field: 'assignmentId', message: 'You have no such assignment.' });
  if (assignmentId && kind !== 'MAIN') throw invalid('kind', "An assignment's battle is a main run.");
  const battle = await db.transaction(async (manager): Promise<RecentBattle> => {
    await lockPlayer(manager, player.id);
    const timeFactor = await lockTimeFactor(manager, player.id);
    const unfinished = await lockUnfinishedBattle(manager, player.id, kind, assignmentId);
    const now = clock.now();
    if (unfinished) {
      if (unfinished.row.id !== input.replaces) return rejoin(manager, unfinished, clientId, timeFactor, now);
      const givenUp = resolve(unfinished.state, { type: 'GIVE_UP' }, now, entropy.random);
      await saveStep(manager, unfinished, givenUp, now);
    }
    if (kind === 'REMATCH') throw invalid('kind', 'A rematch is started by startRematch.');
    if (kind === 'ENDLESS' && !(await isEndlessUnlocked(manager, player.id)))
      throw new Failure('ENDLESS_LOCKED');

    const { level, subjects } = await courseOf(manager, player, input);
    const drawing = { playerId: player.id, now, random: entropy.random };
    const subjectIds = subjects.map(({ id }) => id);
    const shortlist = await drawShortlist(manager, drawing, subjectIds, []);
    const candidates = await nextCards(manager, drawing, shortlist, { level, askedIds: [] });
    const monsters = await loadLineup(manager);
    const settings = { ...(await loadSettings(manager)), ...MODE_OF[kind] };
    const fresh = newBattle({ level, settings, monsters, candidates }, now, entropy.random);
    const classPauses = await pausesSince(manager, player.id, new Date(now));
    const state = allowed({ ...fresh, classPauses }, kind, timeFactor);
    const opening = {
      playerId: player.id,
      kind,
      assignmentId,
      locale: input.locale,
      subjects,
      clientId,
    };
    return { ...(await insertBattle(manager, opening, state, now)), shortlist };
  });
  remember(db, battle);
  return battleView(battle);
}
