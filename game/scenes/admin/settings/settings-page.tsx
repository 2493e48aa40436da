import type { VNode } from 'preact';
import { NewBattleSettingsDocument } from '../../../net/generated/admin.ts';
import { Loading } from '../../../ui/loading.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { Backup } from './backup.tsx';
import { BattleNumbers } from './battle-numbers.tsx';
import { Blocklist } from './blocklist.tsx';
import { SchoolPolicy } from './school-policy.tsx';
import { TimeZone } from './time-zone.tsx';
import './settings.css';

export function SettingsPage(): VNode {
  const { data } = useQuery(NewBattleSettingsDocument, {});
  return (
    <AdminPage>
      {data ? (
        <div class="admin-settings">
          <SchoolPolicy />
          <TimeZone />
          <Backup />
          <BattleNumbers stored={data.battleSettings} />
          <Blocklist />
        </div>
      ) : (
        <Loading />
      )}
    </AdminPage>
  );
}
