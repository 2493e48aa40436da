import type { EntityManager } from 'typeorm';
import { abandonClock, advanceClock } from '../../../rules/battle/clock.ts';
import { MODE_OF } from '../../../rules/battle/kinds.ts';
import { startBattle as newBattle } from '../../../rules/battle/start.ts';
import { quietly } from '../../../rules/battle/step.ts';
import { localeOf } from '../../../rules/locale.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Battle, MutationStartBattleArgs, Player, Subject } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { playableSubjects } from '../content/subjects.ts';
import { loadSettings } from '../world/settings.ts';
import { drawCandidates } from './candidates.ts';
import { isEndlessUnlocked } from './endless.ts';
import { loadLineup } from './lineup.ts';
import { insertBattle, lockUnfinishedBattle, saveStep, type StoredBattle } from './store.ts';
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

/** A takeover stops the clock and takes a turn, which makes whatever the other tab sends next stale. */
async function rejoin(
  manager: EntityManager,
  battle: StoredBattle,
  clientId: string | null,
  now: number,
): Promise<StoredBattle> {
  const state = isPlayedElsewhere(battle.row, clientId)
    ? { ...abandonClock(battle.state, now), turn: battle.state.turn + 1 }
    : advanceClock(battle.state, now);
  if (clientId !== null) await saveStep(manager, battle, quietly(state), now, { clientId });
  return { ...battle, state };
}

export function startBattle(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationStartBattleArgs,
): Promise<Battle> {
  const clientId = checkedClientId(input.clientId);
  const { kind = 'MAIN' } = input;
  return db.transaction(async (manager) => {
    // With no battle row to lock yet, the player's keeps a double click from starting two.
    await manager.findOne(PlayerRow, { where: { id: player.id }, lock: { mode: 'for_no_key_update' } });
    const unfinished = await lockUnfinishedBattle(manager, player.id, kind);
    const now = clock.now();
    if (unfinished) return battleView(await rejoin(manager, unfinished, clientId, now));
    if (kind === 'ENDLESS' && !(await isEndlessUnlocked(manager, player.id)))
      throw new Failure('ENDLESS_LOCKED');

    const subjects = await chosenSubjects(manager, player, input);
    const candidates = await drawCandidates(
      manager,
      subjects.map(({ id }) => id),
      [],
      entropy.random,
    );
    const monsters = await loadLineup(manager);
    const settings = { ...(await loadSettings(manager)), ...MODE_OF[kind] };
    const setup = { level: input.level ?? 'MEDIUM', settings, monsters, candidates };
    const opening = { playerId: player.id, kind, locale: input.locale, subjects, clientId };
    return battleView(await insertBattle(manager, opening, newBattle(setup, now, entropy.random), now));
  });
}
