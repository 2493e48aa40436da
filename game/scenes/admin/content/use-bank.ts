import { useState } from 'preact/hooks';
import type { BankScope, SubjectAccess } from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';

interface Owned {
  ownerName: string | null;
  /** Phrases have none, since they are not shared with colleagues. */
  access?: SubjectAccess;
}

export interface Bank {
  isAdmin: boolean;
  /** The one on show. */
  scope: BankScope;
  /** Whether it is the one that the caller adds to: a teacher's own, or the shared one for an admin. */
  isHome: boolean;
  isReadOnly: boolean;
  choose: (scope: BankScope) => void;
  holds: (row: Owned) => boolean;
  canChange: (row: Owned) => boolean;
}

export const scopeOf = ({ ownerName, access = 'MANAGE' }: Owned): BankScope =>
  ownerName === null ? 'SHARED' : access === 'MANAGE' ? 'PRIVATE' : 'COLLEAGUES';

/** Which bank a page shows. It opens on the address's `bank`, or else at home. A page that keeps it itself gives it. */
export function useBank(given?: string | null): Bank {
  const { router, player } = useShell();
  const isAdmin = player.value?.role === 'ADMIN';
  const home = isAdmin ? 'SHARED' : 'PRIVATE';
  const known = (name: string | null): BankScope =>
    name === 'SHARED' || name === 'PRIVATE' || (name === 'COLLEAGUES' && !isAdmin) ? name : home;
  const [chosen, choose] = useState(known(router.param('bank')));
  const scope = given === undefined ? chosen : known(given);
  return {
    ...{ isAdmin, scope, choose },
    isHome: scope === home,
    isReadOnly: !isAdmin && scope !== 'PRIVATE',
    holds: (row) => scopeOf(row) === scope,
    canChange: (row) => isAdmin || scopeOf(row) === 'PRIVATE' || row.access === 'EDIT',
  };
}
