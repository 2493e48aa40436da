import type { EntityManager } from 'typeorm';
import type { Monster } from '../../../../rules/battle/state.ts';
import { type Raid, SECONDS_RANGE } from '../../../../rules/live/raid/state.ts';
import { localeOf } from '../../../../rules/locale.ts';
import { asFirstMet } from '../../../../rules/questions/word-pair.ts';
import { pick } from '../../../../rules/random.ts';
import type { Player, RaidInput } from '../../../generated/schema.ts';
import { checkedNumber } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { loadLineup } from '../../world/index.ts';
import { openRoom } from '../open-room.ts';
import type { StoredRaid } from '../store.ts';
import { drawDeck } from './deck.ts';

/** The monsters with a trick, or all of them in a world that has none. */
export async function raidBosses(manager: EntityManager): Promise<Monster[]> {
  const monsters = await loadLineup(manager);
  const bosses = monsters.filter(({ trick }) => trick);
  return bosses.length > 0 ? bosses : monsters;
}

export async function hostRaid(
  manager: EntityManager,
  services: Services,
  host: Player,
  input: RaidInput,
): Promise<StoredRaid> {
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
  return (await openRoom(manager, services, host, { input, title, deck, game, locale })) as StoredRaid;
}
