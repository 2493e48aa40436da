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
    const lineup = battle.value?.lineup ?? [];
    const next = lineup[monster.number % lineup.length];
    if (next) duel.preloadZone(next.zone);
  });
