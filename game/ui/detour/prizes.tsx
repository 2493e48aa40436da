import type { VNode } from 'preact';
import { CHESTS } from '../../../rules/detours/chest.ts';
import { shrinePrizes } from '../../../rules/detours/shrine.ts';
import type { DetourFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import './detour.css';

export type Scale = Pick<DetourFragment, 'kind' | 'level' | 'maxMana'>;

/** Best first, in words. */
export function usePrizes({ kind, level, maxMana }: Scale): { feat: string; prize: string }[] {
  const text = useText(DETOUR_TEXT);
  if (kind === 'CHEST')
    return CHESTS[level].prizes.map(({ guesses, potions }) => ({
      feat: text.withinGuesses(guesses),
      prize: text.potions(potions),
    }));
  return shrinePrizes(level, maxMana).map(({ percent, wordsPerMinute, mana }) => ({
    feat: wordsPerMinute > 0 ? text.fluency(percent, wordsPerMinute) : text.accuracy(percent),
    prize: text.mana(mana),
  }));
}

export function Prizes({ scale, id }: { scale: Scale; id?: string }): VNode {
  return (
    <ul class="detour-prizes" id={id}>
      {usePrizes(scale).map(({ feat, prize }) => (
        <li key={feat}>
          {feat}: <b>{prize}</b>
        </li>
      ))}
    </ul>
  );
}
