import type { EntityManager } from 'typeorm';
import type { Level } from '../../../rules/level.ts';
import type { Locale } from '../../../rules/locale.ts';
import type { Random } from '../../../rules/random.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import { phrasesIn } from '../content/index.ts';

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
