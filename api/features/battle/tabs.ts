import { invalid } from '../../platform/errors.ts';
import type { BattleHeader } from './read-battle.ts';

export function checkedClientId(clientId: string | null | undefined): string | null {
  if (clientId != null && !/^[ -~]{1,100}$/.test(clientId))
    throw invalid('clientId', 'A clientId is 1 to 100 printable ASCII characters.');
  return clientId ?? null;
}

export const isPlayedElsewhere = (row: BattleHeader, clientId: string | null): boolean =>
  clientId !== null && row.clientId !== null && row.clientId !== clientId;
