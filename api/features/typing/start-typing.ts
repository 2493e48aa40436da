import { lettersOf } from '../../../rules/typing/letters.ts';
import { COUNTDOWN_MS } from '../../../rules/typing/run.ts';
import type { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { MutationStartTypingArgs, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { imageUrl } from '../content/index.ts';
import { startingIn } from '../pace/index.ts';
import { bestRun } from './best-run.ts';
import { drawPhrase } from './draw-phrase.ts';

export const newRun = (
  player: Player,
  { id, level, text, language }: PhraseRow,
  clock: Clock,
): Partial<TypingRunRow> => ({
  playerId: player.id,
  level,
  phraseId: id,
  text: lettersOf(text.replace(/[\t\n\r ]+/g, ' ')).join(''),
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
