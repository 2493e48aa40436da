import type { EntityManager } from 'typeorm';
import type { Monster } from '../../../../rules/battle/state.ts';
import { QUESTION_RANGE, type Raid, SECONDS_RANGE } from '../../../../rules/live/raid/state.ts';
import { localeOf } from '../../../../rules/locale.ts';
import type { Card } from '../../../../rules/questions/question.ts';
import { asFirstMet } from '../../../../rules/questions/word-pair.ts';
import { pick, shuffle } from '../../../../rules/random.ts';
import type { Player, RaidInput } from '../../../generated/schema.ts';
import { checkedNumber } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { CARD } from '../../answers/index.ts';
import { PLAYABLE, usableSubjects } from '../../content/index.ts';
import { loadLineup } from '../../world/index.ts';
import { openRoom } from '../open-room.ts';
import type { StoredRoom } from '../store.ts';

const USUAL_COUNT = 10;

/** The monsters with a trick, or all of them in a world that has none. */
export async function raidBosses(manager: EntityManager): Promise<Monster[]> {
  const monsters = await loadLineup(manager);
  const bosses = monsters.filter(({ trick }) => trick);
  return bosses.length > 0 ? bosses : monsters;
}

const PICKED = `
SELECT ${CARD} FROM questions WHERE id = ANY($2::uuid[]) AND subject_id = ANY($1::uuid[]) AND ${PLAYABLE}
ORDER BY array_position($2, id)`;

/** A reveal shows the key, so the questions of marked work that is not yet due are drawn only when no others are left. */
const DRAWN = `
SELECT ${CARD} FROM questions WHERE id = ANY(ARRAY(
  SELECT id FROM questions WHERE subject_id = ANY($1::uuid[]) AND ${PLAYABLE}
  ORDER BY id IN (
    SELECT question_id FROM set_questions JOIN assignments ON assignments.id = assignment_id WHERE due_at >= $4
  ), md5(text || body::text || $2) LIMIT $3
)) ORDER BY sequence`;

async function drawDeck(
  manager: EntityManager,
  { clock, entropy: { random } }: Services,
  host: Player,
  { subjectIds, questionIds, questionCount }: RaidInput,
): Promise<Card[]> {
  const usable = (await usableSubjects(manager, host)).map(({ id }) => id);
  const chosen = usable.filter((id) => subjectIds.includes(id));
  if (questionIds?.length) {
    checkedNumber('questionIds', new Set(questionIds).size, QUESTION_RANGE);
    return manager.query<Card[]>(PICKED, [
      subjectIds.length > 0 ? chosen : usable,
      questionIds.filter(isUuid),
    ]);
  }
  const count = checkedNumber('questionCount', questionCount ?? USUAL_COUNT, QUESTION_RANGE);
  const values = [chosen, String(random()), count, new Date(clock.now())];
  return shuffle(await manager.query<Card[]>(DRAWN, values), random);
}

export async function hostRaid(
  manager: EntityManager,
  services: Services,
  host: Player,
  input: RaidInput,
): Promise<StoredRoom> {
  const { questionSeconds = null, bossId } = input;
  const questionMs =
    questionSeconds === null ? null : 1000 * checkedNumber('questionSeconds', questionSeconds, SECONDS_RANGE);
  const deck = (await drawDeck(manager, services, host, input)).map(asFirstMet);
  if (!deck[0]) throw new Failure('NO_QUESTIONS');
  const bosses = await raidBosses(manager);
  const boss = bossId ? bosses.find(({ id }) => id === bossId) : pick(bosses, services.entropy.random);
  if (!boss) throw new Failure('NOT_FOUND', { field: 'bossId', message: 'There is no such boss.' });
  const game: Raid = {
    type: 'RAID',
    level: input.level ?? 'MEDIUM',
    questionMs,
    boss: { names: boss.names, look: boss.look, zone: boss.zone },
    rounds: deck.map((_, card) => ({ card, isComeback: false })),
    dealt: null,
    tally: [],
  };
  const title = [...new Set(deck.map(({ subject }) => subject))].sort().join(', ');
  const locale = input.locale ?? localeOf(deck[0].language) ?? 'EN';
  return openRoom(manager, services, host, { input, title, deck, game, locale });
}
