import type { EntityManager } from 'typeorm';
import type { Level } from '../../../rules/level.ts';
import type { Locale } from '../../../rules/locale.ts';
import type { Random } from '../../../rules/random.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { COUNTDOWN_MS } from '../../../rules/typing/run.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { MutationStartTypingArgs, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { imageUrl, phrasesIn } from '../content/index.ts';
import { startingIn } from '../pace/index.ts';
import { bestRun } from './typing-result.ts';

/** Never the player's last phrase, if there is another. With no level, any will do. */
export async function drawPhrase(
  manager: EntityManager,
  { playerId, locale, level }: { playerId: string; locale: Locale; level?: Level },
  random: Random,
): Promise<PhraseRow | undefined> {
  const last = await manager.findOne(TypingRunRow, { where: { playerId }, order: { sequence: 'DESC' } });
  const [phrase] = await phrasesIn(manager, locale)
    .andWhere(level ? 'phrase.level = :level' : 'true')
    .orderBy('phrase.id IS NOT DISTINCT FROM :lastId')
    .addOrderBy('md5(phrase.text || :salt)')
    .setParameters({ level, lastId: last?.phraseId ?? null, salt: String(random()) })
    .limit(1)
    .getMany();
  return phrase;
}

export const textToType = (written: string): string =>
  lettersOf(written.replace(/[\t\n\r ]+/g, ' ')).join('');

export const newRun = (
  player: Player,
  { id, level, text, language }: PhraseRow,
  clock: Clock,
): Partial<TypingRunRow> => ({
  playerId: player.id,
  level,
  phraseId: id,
  text: textToType(text),
  language,
  ...startingIn(clock, COUNTDOWN_MS),
  score: 0,
  recordable: false,
});

/** `phrase` gives the picture, and is null once it has left the bank. */
export function runView(
  { id, level, phraseId, text, language }: TypingRunRow,
  phrase: PhraseRow | null,
): TypingRun {
  const { imageId, imageAlt } = phrase ?? { imageId: null, imageAlt: null };
  return {
    id,
    level,
    phrase: { id: phraseId, text, language, imageUrl: imageId && imageUrl(imageId), imageAlt },
    startsInMs: COUNTDOWN_MS,
    ghostMs: null,
    detour: null,
  };
}

export async function startTyping(
  { db: { manager }, clock, entropy }: Services,
  player: Player,
  { level, locale }: MutationStartTypingArgs,
): Promise<TypingRun> {
  const playerId = player.id;
  const phrase = await drawPhrase(manager, { playerId, level, locale }, entropy.random);
  if (!phrase) throw new Failure('NO_PHRASES');

  const run = await manager.save(TypingRunRow, newRun(player, phrase, clock));
  const ghost = player.isGuest ? null : await bestRun(manager, { playerId, text: run.text });
  return { ...runView(run, phrase), ghostMs: ghost?.keystrokes?.map(({ atMs }) => atMs) ?? null };
}
