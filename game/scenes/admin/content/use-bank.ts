import { useState } from 'preact/hooks';
import type { BankScope } from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';

interface Owned {
  ownerName: string | null;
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

const scopeOf = ({ ownerName }: Owned): BankScope => (ownerName === null ? 'SHARED' : 'PRIVATE');

/** Which bank a page shows. It opens on the address's `bank`, or else at home. */
export function useBank(): Bank {
  const { router, player } = useShell();
  const isAdmin = player.value?.role === 'ADMIN';
  const home = isAdmin ? 'SHARED' : 'PRIVATE';
  const asked = router.param('bank');
  const [scope, choose] = useState<BankScope>(asked === 'SHARED' || asked === 'PRIVATE' ? asked : home);
  return {
    ...{ isAdmin, scope, choose },
    isHome: scope === home,
    isReadOnly: !isAdmin && scope === 'SHARED',
    holds: (row) => scopeOf(row) === scope,
    canChange: (row) => isAdmin || scopeOf(row) === 'PRIVATE',
  };
}
