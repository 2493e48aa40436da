import type { Avatar, ItemKind } from '../net/generated/operations.ts';
import { MAGE_IDS, type MageId, MONSTER_LOOKS, type MonsterLook } from '../stage/cast.ts';

const FOLDER = '../../assets/baked/ui/';
const FILES = import.meta.glob<string>('../../assets/baked/ui/*', {
  eager: true,
  query: '?url',
  import: 'default',
});

export function artUrl(file: string): string {
  const url = FILES[FOLDER + file];
  if (!url) throw new Error(`No picture is baked as ${file}.`);
  return url;
}

/** A guest has no avatar, and is shown as the first mage. */
export const mageOf = (avatar: Avatar | null | undefined): MageId =>
  MAGE_IDS.find((id) => id === avatar?.toLowerCase().replace('_', '-')) ?? MAGE_IDS[0];

/** Content may name a look that has no drawing. */
export const lookOf = (look: string): MonsterLook =>
  MONSTER_LOOKS.find((known) => known === look) ?? MONSTER_LOOKS[0];

export const flaskOf = (kind: ItemKind): string =>
  kind === 'HEALTH_POTION' ? 'potion-health' : 'potion-mana';
