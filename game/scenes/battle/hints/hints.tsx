import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Hint, hintFor, HINTS } from '../../../../rules/profile/hints.ts';
import {
  type BattleFragment,
  MarkHintsSeenDocument,
  UnseenHintsDocument,
} from '../../../net/generated/operations.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { HINT_TEXT } from '../../../text/hints.ts';
import { Button } from '../../../ui/button.tsx';
import { useExtra } from '../../../ui/use-extra.ts';
import './hints.css';

/** Teaches an account's first battle, a hint at a time. Playing on dismisses one as well as its button does. */
export function Hints({ battle, isCovered }: { battle: BattleFragment; isCovered: boolean }): VNode | null {
  const { client, announce } = useShell();
  const text = useText(HINT_TEXT);
  const unseen = useExtra(UnseenHintsDocument)?.unseenHints ?? [];
  const [dismissed, setDismissed] = useState<readonly Hint[]>([]);
  const { scroll, untimed, inventory, outcome } = battle;
  const moment = {
    isReading: scroll !== null,
    isTimed: !untimed,
    hasPotion: inventory.some(({ count }) => count > 0),
  };

  // What was on show when the scroll opened or closed has had its turn.
  const step = scroll?.spell.id;
  const last = useRef<{ step: typeof step; hint?: Hint }>({ step });
  const outgrown = last.current.step === step ? undefined : last.current.hint;
  const left = unseen.filter((hint) => !dismissed.includes(hint) && hint !== outgrown);
  // Between fights, the chest and the shrine have the arena.
  const hasRoom = outcome === 'PLAYING' && !isCovered && !battle.betweenFights;
  const hint = hasRoom ? hintFor(left, moment) : undefined;
  last.current = { step, hint };

  function dismiss(hints: readonly Hint[]): void {
    setDismissed((before) => [...before, ...hints]);
    // At worst, the hint shows again in another battle.
    client.send(MarkHintsSeenDocument, { hints: [...hints] }).catch(() => {});
  }
  if (outgrown) dismiss([outgrown]);

  useEffect(() => {
    if (hint) announce(`${text.tip}: ${text.hints[hint]}`);
  }, [hint]);

  function press(hints: readonly Hint[], { currentTarget }: { currentTarget: HTMLElement }): void {
    dismiss(hints);
    // Back to the game, where Enter casts.
    const find = (selector: string) => currentTarget.closest('.battle')?.querySelector<HTMLElement>(selector);
    (find('.scroll .field input') ?? find('.prompt [tabindex], .result'))?.focus({ preventScroll: true });
  }

  if (!hint) return null;
  return (
    <aside class="battle-hint plaque" data-hint={hint} aria-label={text.tip}>
      <p>{text.hints[hint]}</p>
      <div>
        <Button icon="tick" onClick={(event) => press([hint], event)}>
          {text.understood}
        </Button>
        <button type="button" class="enough" onClick={(event) => press(HINTS, event)}>
          {text.dismissAll}
        </button>
      </div>
    </aside>
  );
}
