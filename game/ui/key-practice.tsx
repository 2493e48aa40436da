import type { VNode } from 'preact';
import { type Level, WeakKeysDocument } from '../net/generated/operations.ts';
import { useShell, useText } from '../shell/shell.ts';
import { LEARNING_TEXT } from '../text/learning.ts';
import { Button } from './button.tsx';
import './key-practice.css';
import { useExtra } from './use-extra.ts';

const KEYS_SHOWN = 3;

/** Offered only to a player who has weak keys. */
export function KeyPractice({ level }: { level: Level }): VNode | null {
  const { router } = useShell();
  const text = useText(LEARNING_TEXT);
  const keys = useExtra(WeakKeysDocument)?.weakKeys ?? [];
  if (keys.length === 0) return null;
  return (
    <Button class="key-practice" onClick={() => router.go('/countdown', { level, practice: '1' })}>
      <span>{text.practiseKeys}</span>{' '}
      <span class="keys">
        {keys.slice(0, KEYS_SHOWN).map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </span>
    </Button>
  );
}
