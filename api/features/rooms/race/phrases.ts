// The phrases that a race is run on.
import type { EntityManager } from 'typeorm';
import { HEAT_RANGE, type RacePhrase, USUAL_HEATS } from '../../../../rules/live/race/state.ts';
import { languageOf } from '../../../../rules/locale.ts';
import type { Random } from '../../../../rules/random.ts';
import { lettersOf } from '../../../../rules/typing/letters.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import type { Player, RaceInput } from '../../../generated/schema.ts';
import { checkedNumber } from '../../../platform/checks.ts';
import { isUuid } from '../../../platform/ids.ts';
import { readable, SHOWN, shownRows, usableBy } from '../../content/index.ts';
import { textToType } from '../../typing/index.ts';

const RACES_REMEMBERED = 20;

type Stored = Omit<RacePhrase, 'letterCount'>;

type Choice = Pick<RaceInput, 'locale' | 'level' | 'onlyOwn'>;

const valuesOf = (host: Player, { locale, level, onlyOwn }: Choice): unknown[] => [
  host.id,
  languageOf(locale),
  level ?? 'MEDIUM',
  onlyOwn ?? false,
];

/** A teacher's copy of a shared phrase is the same phrase. */
const USABLE = `
SELECT DISTINCT ON (text) id, text, level, language, image_id AS "imageId", image_alt AS "imageAlt" FROM phrases
WHERE ${usableBy('$1')} AND ${SHOWN} AND lower(split_part(language, '-', 1)) = $2 AND level = $3
  AND (owner_id = $1 OR NOT $4)
ORDER BY text, sequence`;

const DRAWN = `
WITH raced AS (
  SELECT (phrase ->> 'id')::uuid AS id, max(created_at) AS raced_at FROM (
    SELECT deck, created_at FROM rooms WHERE host_id = $1 AND game ->> 'type' = 'RACE' AND round > 0
    ORDER BY created_at DESC LIMIT ${RACES_REMEMBERED}
  ) races, jsonb_array_elements(deck) phrase GROUP BY 1
)
SELECT usable.* FROM (${USABLE}) usable LEFT JOIN raced USING (id) ORDER BY raced_at NULLS FIRST, md5(text || $5) LIMIT $6`;

function copyOf({ id, text: written, level, language, imageId, imageAlt }: Stored): RacePhrase {
  const text = textToType(written);
  return { id, text, letterCount: lettersOf(text).length, level, language, imageId, imageAlt };
}

async function picked(manager: EntityManager, host: Player, ids: string[]): Promise<Stored[]> {
  checkedNumber('phraseIds', ids.length, HEAT_RANGE);
  const rows = await shownRows(manager, PhraseRow, readable(host))
    .andWhere('content.id = ANY(CAST(:ids AS uuid[]))', { ids: ids.filter(isUuid) })
    .getMany();
  return ids.flatMap((id) => rows.find((row) => row.id === id.toLowerCase()) ?? []);
}

/** One for each heat, or none. A phrase comes round again only when there are no others. */
export async function drawPhrases(
  manager: EntityManager,
  random: Random,
  host: Player,
  { phraseIds, heatCount, ...choice }: RaceInput,
): Promise<RacePhrase[]> {
  if (phraseIds?.length) return (await picked(manager, host, phraseIds)).map(copyOf);
  const length = checkedNumber('heatCount', heatCount ?? USUAL_HEATS, HEAT_RANGE);
  const values = [...valuesOf(host, choice), String(random()), length];
  const drawn = (await manager.query<Stored[]>(DRAWN, values)).map(copyOf);
  return Array.from({ length }, () => drawn)
    .flat()
    .slice(0, length);
}

export async function racePhraseCount(manager: EntityManager, host: Player, choice: Choice): Promise<number> {
  const statement = `SELECT count(*)::integer FROM (${USABLE}) usable`;
  const [{ count }] = await manager.query<[{ count: number }]>(statement, valuesOf(host, choice));
  return count;
}
