import type { UnfinishedFragment } from '../../net/generated/operations.ts';
import type { Query } from '../../shell/router.ts';

/** The screen that goes back to it. */
export function addressOf({ step, game, id, misses }: UnfinishedFragment): [path: string, query: Query] {
  if (game === 'MASTERMIND') return ['/mastermind', { id }];
  if (step === 'PLAY') return ['/battle', { id }];
  return ['/game-over', { game, id, review: misses ? '1' : null }];
}
