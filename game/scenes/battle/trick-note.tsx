import type { VNode } from 'preact';
import type { OpponentFragment, Trick } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { TRAITS_TEXT } from '../../text/traits.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import './trick-note.css';

const ICONS: Record<Trick, IconName> = {
  HEAL_ON_MISS: 'heart',
  CHARGED_BLOW: 'warning',
  SHIFTING_WEAKNESS: 'eye',
};

/** Stays for the whole of a boss's fight, so that its trick is never a surprise. */
export function TrickNote({
  monster: { trick, charged, damage },
}: {
  monster: OpponentFragment;
}): VNode | null {
  const text = useText(TRAITS_TEXT);
  if (!trick) return null;
  return (
    <p class={`plaque trick-note ${charged ? 'charged' : ''}`}>
      <b>
        <Icon name={ICONS[trick]} /> {text.tricks[trick]}
      </b>{' '}
      <span>{charged ? text.charged(damage) : text.trickRules[trick]}</span>
    </p>
  );
}
