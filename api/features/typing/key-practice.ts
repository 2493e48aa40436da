import { type EntityManager, IsNull, Not } from 'typeorm';
import { richestFirst, type WeakKey, weakKeysOf } from '../../../rules/learning/weak-keys.ts';
import { pick } from '../../../rules/random.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { markKeystrokes } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { MutationStartKeyPracticeArgs, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { phrasesIn } from '../content/index.ts';
import { drawPhrase, newRun, runView } from './start-typing.ts';

const RECENT_RUNS = 20;
const RICHEST_PHRASES = 5;

async function weakKeys(manager: EntityManager, playerId: string): Promise<WeakKey[]> {
  const runs = await manager.find(TypingRunRow, {
    where: { playerId, finishedAt: Not(IsNull()) },
    order: { sequence: 'DESC' },
    take: RECENT_RUNS,
  });
  return weakKeysOf(
    runs.flatMap(({ text, keystrokes }) => markKeystrokes(lettersOf(text), keystrokes ?? [])),
  );
}

export const readWeakKeys = async ({ db }: Services, player: Player): Promise<string[]> =>
  (await weakKeys(db.manager, player.id)).map(({ key }) => key);

export async function startKeyPractice(
  { db: { manager }, clock, entropy: { random } }: Services,
  player: Player,
  { level, locale }: MutationStartKeyPracticeArgs,
): Promise<TypingRun> {
  const playerId = player.id;
  const last = await manager.findOne(TypingRunRow, { where: { playerId }, order: { sequence: 'DESC' } });
  const phrases = await phrasesIn(manager, locale)
    .andWhere('phrase.level = :level', { level })
    .orderBy('phrase.sequence')
    .getMany();
  const richest = richestFirst(phrases, await weakKeys(manager, playerId))
    .slice(0, RICHEST_PHRASES)
    .filter(({ id }) => id !== last?.phraseId);
  const phrase =
    richest.length > 0
      ? pick(richest, random)
      : await drawPhrase(manager, { playerId, level, locale }, random);
  if (!phrase) throw new Failure('NO_PHRASES');
  const run = await manager.save(TypingRunRow, { ...newRun(player, phrase, clock), isPractice: true });
  return runView(run, phrase);
}
