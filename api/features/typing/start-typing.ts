import { languageOf } from '../../../rules/locale.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { COUNTDOWN_MS } from '../../../rules/typing/run.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { MutationStartTypingArgs, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { imageUrl } from '../content/image-route.ts';
import { bestRun } from './best-run.ts';

export async function startTyping(
  { db: { manager }, clock, entropy }: Services,
  player: Player,
  { level, locale }: MutationStartTypingArgs,
): Promise<TypingRun> {
  const playerId = player.id;
  const last = await manager.findOne(TypingRunRow, { where: { playerId }, order: { sequence: 'DESC' } });
  const [phrase] = await manager
    .createQueryBuilder(PhraseRow, 'phrase')
    .where("phrase.level = :level AND lower(split_part(phrase.language, '-', 1)) = :language")
    .orderBy('phrase.id IS NOT DISTINCT FROM :lastId')
    .addOrderBy('md5(phrase.text || :salt)')
    .setParameters({
      level,
      language: languageOf(locale),
      lastId: last?.phraseId ?? null,
      salt: String(entropy.random()),
    })
    .limit(1)
    .getMany();
  if (!phrase) throw new Failure('NO_PHRASES');

  const { id: phraseId, language, imageId, imageAlt } = phrase;
  const text = lettersOf(phrase.text.replace(/[\t\n\r ]+/g, ' ')).join('');
  const ghost = player.isGuest ? null : await bestRun(manager, { playerId, text });
  const startedAt = new Date(clock.now() + COUNTDOWN_MS);
  const { id } = await manager.save(TypingRunRow, {
    playerId,
    level,
    phraseId,
    text,
    language,
    startedAt,
    score: 0,
    recordable: false,
  });
  return {
    id,
    level,
    phrase: { id: phraseId, text, language, imageUrl: imageId && imageUrl(imageId), imageAlt },
    startsInMs: COUNTDOWN_MS,
    ghostMs: ghost?.keystrokes?.map(({ atMs }) => atMs) ?? null,
  };
}
