import type { EntityManager } from 'typeorm';
import type { Race } from '../../../../rules/live/race/state.ts';
import type { Player, RaceInput } from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { openRoom } from '../open-room.ts';
import type { StoredRoom } from '../store.ts';
import { drawPhrases } from './phrases.ts';

/** As its own speakers write it. */
function languageName(tag: string): string {
  const { language } = new Intl.Locale(tag);
  const name = new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export async function hostRace(
  manager: EntityManager,
  services: Services,
  host: Player,
  input: RaceInput,
): Promise<StoredRoom> {
  const deck = await drawPhrases(manager, services.entropy.random, host, input);
  if (deck.length === 0) throw new Failure('NO_PHRASES');
  const isFair = input.isFair ?? Boolean(input.classId);
  const game: Race = { type: 'RACE', isFair, heatCount: deck.length, heats: [], podium: [] };
  const title = [...new Set(deck.map(({ language }) => languageName(language)))].sort().join(', ');
  return openRoom(manager, services, host, { input, title, deck, game, locale: input.locale });
}
