import { computed, effect, untracked } from '@preact/signals';
import type { Sound } from '../../sound/sound.ts';
import type { BattlePresenter } from './battle-presenter.ts';

/** Plays the zone's music, and the rustle of each scroll. Returns the function that stops following. */
export function followWithSound({ battle, cover, storyteller }: BattlePresenter, sound: Sound): () => void {
  const readSpellId = computed(() => !cover.value && battle.value?.scroll?.spell.id);
  const stops = [
    storyteller.shown.subscribe((shown) => shown && (sound.theme.value = shown.monster.zone)),
    effect(() => {
      if (readSpellId.value) untracked(() => sound.play('unroll'));
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
