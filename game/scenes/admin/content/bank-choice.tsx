import type { VNode } from 'preact';
import type { BankScope, SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { type Bank, scopeOf } from './use-bank.ts';

/** With `ofSubjects`, it also offers those that colleagues share, once there are any. */
export function BankChoice({
  bank,
  ofSubjects = [],
}: {
  bank: Bank;
  ofSubjects?: SubjectEntryFragment[];
}): VNode {
  const text = useText(BANK_TEXT);
  const isLent = [bank.scope, ...ofSubjects.map(scopeOf)].includes('COLLEAGUES');
  const teachers: BankScope[] = isLent ? ['PRIVATE', 'COLLEAGUES', 'SHARED'] : ['PRIVATE', 'SHARED'];
  return (
    <Select<BankScope>
      label={text.bank}
      options={bank.isAdmin ? ['SHARED', 'PRIVATE'] : teachers}
      names={{
        SHARED: text.shared,
        PRIVATE: bank.isAdmin ? text.teachers : text.mine,
        COLLEAGUES: text.colleagues,
      }}
      value={bank.scope}
      onChoose={bank.choose}
    />
  );
}

/** Tells a teacher what the shared bank is for, and how to fill their own while it is empty. */
export function BankNote({ bank, isEmpty }: { bank: Bank; isEmpty: boolean }): VNode | null {
  const text = useText(BANK_TEXT);
  if (bank.scope === 'COLLEAGUES') return null;
  if (bank.isReadOnly) return <p class="admin-note">{text.aboutShared}</p>;
  if (bank.isAdmin || !isEmpty) return null;
  return (
    <div class="content-row">
      <p>{text.aboutMine}</p>
      <Button onClick={() => bank.choose('SHARED')}>{text.browseShared}</Button>
    </div>
  );
}
