import { effect } from '@preact/signals';
import type { Duel } from '../../stage/duel.ts';
import type { BattlePresenter } from './battle-presenter.ts';

/** Keeps the backdrop that of the monster on stage, and fetches the next monster's. Returns how to stop. */
export const followZones = (
  duel: Duel,
  { battle, storyteller }: BattlePresenter,
  watch: (work: Promise<void>) => void,
): (() => void) =>
  effect(() => {
    const monster = storyteller.shown.value?.monster;
    if (!monster) return;
    watch(duel.showZone(monster.zone));
    const next = battle.value?.lineup.find(({ number }) => number === monster.number + 1);
    if (next) duel.preloadZone(next.zone);
  });
