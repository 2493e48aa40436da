import type { VNode } from 'preact';
import { NewBattleSettingsDocument } from '../../../net/generated/admin.ts';
import { Loading } from '../../../ui/loading.tsx';
import { useQuery } from '../kit/use-query.ts';
import { Backup } from './backup.tsx';
import { BattleNumbers } from './battle-numbers.tsx';
import { Blocklist } from './blocklist.tsx';
import { SchoolPolicy } from './school-policy.tsx';
import { TimeZone } from './time-zone.tsx';
import './settings.css';

export function SettingsPage(): VNode {
  const { data } = useQuery(NewBattleSettingsDocument, {});
  if (!data) return <Loading />;
  return (
    <div class="admin-settings">
      <SchoolPolicy />
      <TimeZone />
      <BattleNumbers stored={data.battleSettings} />
      <Blocklist />
      <Backup />
    </div>
  );
}
