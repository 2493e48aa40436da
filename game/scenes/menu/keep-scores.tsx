import type { VNode } from 'preact';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import type { AccountForm } from '../../ui/account-form.ts';
import { Checkbox } from '../../ui/checkbox.tsx';

/** Shown on every form that makes an account, while a guest is signed in. */
export function KeepScores({ form }: { form: AccountForm }): VNode | null {
  const text = useText(ACCOUNT_TEXT);
  const player = useShell().player.value;
  if (!player?.isGuest) return null;
  return (
    <Checkbox checked={form.keepsScoresOf(player)} onToggle={(isOn) => (form.saysIsGuest.value = isOn)}>
      {text.keepScores(player.name)}
    </Checkbox>
  );
}
