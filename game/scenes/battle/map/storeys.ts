import type { Zone } from '../../../../rules/battle/zones.ts';

/** Neighbours in the lineup that share a zone. An admin's lineup may return to a zone, which then has two. */
export function storeysOf<Monster extends { zone: Zone }>(
  lineup: readonly Monster[],
): { zone: Zone; monsters: Monster[] }[] {
  const storeys: { zone: Zone; monsters: Monster[] }[] = [];
  for (const monster of lineup) {
    const last = storeys.at(-1);
    if (last?.zone === monster.zone) last.monsters.push(monster);
    else storeys.push({ zone: monster.zone, monsters: [monster] });
  }
  return storeys;
}
