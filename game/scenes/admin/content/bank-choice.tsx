import type { VNode } from 'preact';
import type { BankScope } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import type { Bank } from './use-bank.ts';

export function BankChoice({ bank }: { bank: Bank }): VNode {
  const text = useText(BANK_TEXT);
  return (
    <Select<BankScope>
      label={text.bank}
      options={bank.isAdmin ? ['SHARED', 'PRIVATE'] : ['PRIVATE', 'SHARED']}
      names={{ SHARED: text.shared, PRIVATE: bank.isAdmin ? text.teachers : text.mine }}
      value={bank.scope}
      onChoose={bank.choose}
    />
  );
}

/** Tells a teacher what the shared bank is for, and how to fill their own while it is empty. */
export function BankNote({ bank, isEmpty }: { bank: Bank; isEmpty: boolean }): VNode | null {
  const text = useText(BANK_TEXT);
  if (bank.isReadOnly) return <p class="admin-note">{text.aboutShared}</p>;
  if (bank.isAdmin || !isEmpty) return null;
  return (
    <div class="content-row">
      <p>{text.aboutMine}</p>
      <Button onClick={() => bank.choose('SHARED')}>{text.browseShared}</Button>
    </div>
  );
}
