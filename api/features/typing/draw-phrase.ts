import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import type { Level } from '../../../rules/level.ts';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import type { Random } from '../../../rules/random.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import { SHOWN } from '../content/shown.ts';

/** The shared ones: a teacher's are met only through an assignment. */
export const phrasesIn = (manager: EntityManager, locale: Locale): SelectQueryBuilder<PhraseRow> =>
  manager
    .createQueryBuilder(PhraseRow, 'phrase')
    .where('phrase.ownerId IS NULL')
    .andWhere(SHOWN)
    .andWhere("lower(split_part(phrase.language, '-', 1)) = :language", { language: languageOf(locale) });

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
