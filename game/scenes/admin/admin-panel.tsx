import type { VNode } from 'preact';
import { DiskSpaceDocument } from '../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../shell/shell.ts';
import { BACKUP_TEXT } from '../../text/admin/backup.ts';
import { INVITATIONS_TEXT } from '../../text/admin/colleagues.ts';
import { FRAME_TEXT, PAGE_GROUPS, type PageGroup } from '../../text/admin/frame.ts';
import { ErrorLine } from '../../ui/field.tsx';
// First, so that each page's styles come after the ones that they build on.
import './admin.css';
import { Gate, Sidebar } from './frame.tsx';
import { Invitation, Refusal, SetUp, SignIn } from './gate.tsx';
import { FileDrop } from './import/file-drop.tsx';
import { PageNameContext } from './kit/page.tsx';
import { QueriesContext, useQuery, useQueryCache } from './kit/use-query.ts';
import { PAGES } from './pages.tsx';
import { MarkNews } from './results/mark-news.tsx';
import { useTimeZoneOffer } from './settings/time-zone.tsx';

function DiskWarning(): VNode | null {
  const { number } = useNotation();
  const text = useText(BACKUP_TEXT);
  const space = useQuery(DiskSpaceDocument, {}).data?.diskSpace;
  if (!space?.isLow) return null;
  return <ErrorLine>{text.diskIsLow(number(space.freeMegabytes), number(space.wantedMegabytes))}</ErrorLine>;
}

function Workspace(): VNode {
  const { router, player } = useShell();
  const isAdmin = player.value?.role === 'ADMIN';
  const groups: PageGroup[] = isAdmin ? ['teach', 'library', 'school'] : ['teach', 'library'];
  const asked = router.path.value.split('/')[2];
  const name = groups.flatMap((group) => PAGE_GROUPS[group]).find((known) => known === asked) ?? 'today';
  const { Page } = PAGES[name];
  return (
    <div class="admin">
      <Sidebar groups={groups} current={name} />
      <main>
        {isAdmin && <DiskWarning key={`disk ${name}`} />}
        <PageNameContext.Provider value={name}>
          <Page key={name} />
        </PageNameContext.Provider>
        <FileDrop />
        <MarkNews page={name} />
      </main>
    </div>
  );
}

export function AdminPanel(): VNode {
  const { router, player } = useShell();
  const text = useText(FRAME_TEXT);
  const invitation = useText(INVITATIONS_TEXT);
  const queries = useQueryCache();
  const isStaff = (player.value?.role ?? 'PLAYER') !== 'PLAYER';
  useTimeZoneOffer();

  // Behind a proxy with no HTTPS, the server has nowhere to lead them.
  if (!isSecureContext && !isStaff)
    return (
      <Gate title={text.title}>
        <ErrorLine>{text.notSecure}</ErrorLine>
      </Gate>
    );
  if (router.path.value.split('/')[2] === 'set-up')
    return (
      <Gate title={text.setUpTitle}>
        <SetUp />
      </Gate>
    );
  if (router.path.value.split('/')[2] === 'invitation')
    return (
      <Gate title={invitation.title}>
        <Invitation />
      </Gate>
    );
  if (!isStaff) return <Gate title={text.title}>{player.value ? <Refusal /> : <SignIn />}</Gate>;
  return (
    <QueriesContext.Provider value={queries}>
      <Workspace key={player.value?.id} />
    </QueriesContext.Provider>
  );
}
