import type { EntityManager } from 'typeorm';
import { COUNTDOWN_MS } from '../../../rules/typing/run.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { MutationChantAtShrineArgs, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock, Services } from '../../platform/services.ts';
import {
  checkNotLeftBehind,
  detourView,
  insertDetour,
  lockGap,
  shrineRefusal,
  type StoredDetour,
} from '../detours/index.ts';
import { startingIn } from '../pace/index.ts';
import { drawPhrase, newRun, runView } from './start-typing.ts';

/** The phrase stays the same, so that a reload cannot fish for a shorter one. */
async function startOver(manager: EntityManager, detour: StoredDetour, clock: Clock): Promise<TypingRun> {
  const { playId: id, reward } = detour.taken;
  if (reward) throw new Failure('GAME_OVER');
  checkNotLeftBehind(detour);
  await manager.update(TypingRunRow, { id }, startingIn(clock, COUNTDOWN_MS));
  const run = await manager.findOneByOrFail(TypingRunRow, { id });
  const phrase = await manager.findOneBy(PhraseRow, { id: run.phraseId });
  return { ...runView(run, phrase), detour: detourView(detour) };
}

export function chantAtShrine(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationChantAtShrineArgs,
): Promise<TypingRun> {
  return db.transaction(async (manager) => {
    const gap = await lockGap(manager, player.id, input);
    const { taken } = gap;
    if (taken?.kind === 'SHRINE') return startOver(manager, { ...gap, taken }, clock);
    const refusal = shrineRefusal(gap);
    if (refusal) throw new Failure(refusal);

    const wanted = { playerId: player.id, locale: input.locale };
    const phrase =
      (await drawPhrase(manager, { ...wanted, level: gap.battle.state.level }, entropy.random)) ??
      (await drawPhrase(manager, wanted, entropy.random));
    if (!phrase) throw new Failure('NO_PHRASES', { message: 'There are no phrases in that language.' });
    const run = await manager.save(TypingRunRow, { ...newRun(player, phrase, clock), isDetour: true });
    return {
      ...runView(run, phrase),
      detour: detourView(await insertDetour(manager, gap, 'SHRINE', run.id)),
    };
  });
}
