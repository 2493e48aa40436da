import type Phaser from 'phaser';
import type { Effect } from '../sound/effects.ts';

/** How every stage reaches the player, whichever scene it is in. */
export interface Senses {
  /** Asked on every frame, so that a change shows at once. */
  prefersStillness(): boolean;
  play(effect: Effect): void;
  /** Returns the function that stops listening. */
  onSkip(listener: () => void): () => void;
}

export const giveSenses = (game: Phaser.Game, senses: Senses): void =>
  void game.registry.set('senses', senses);

export const sensesOf = (scene: Phaser.Scene): Senses => scene.registry.get('senses') as Senses;
