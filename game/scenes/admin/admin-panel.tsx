import type { VNode } from 'preact';
import { DiskSpaceDocument } from '../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../shell/shell.ts';
import { BACKUP_TEXT } from '../../text/admin/backup.ts';
import { FRAME_TEXT, PAGE_NAMES, TEACHER_PAGE_NAMES } from '../../text/admin/frame.ts';
import { ErrorLine } from '../../ui/field.tsx';
import { Frame, Navigation } from './frame.tsx';
import { Refusal, SetUp, SignIn } from './gate.tsx';
import { FileDrop } from './import/file-drop.tsx';
import { useQuery } from './kit/use-query.ts';
import { PAGES } from './pages.ts';
import { useTimeZoneOffer } from './settings/time-zone.tsx';
import './admin.css';

export function DiskWarning(): VNode | null {
  const { number } = useNotation();
  const text = useText(BACKUP_TEXT);
  const space = useQuery(DiskSpaceDocument, {}).data?.diskSpace;
  if (!space?.isLow) return null;
  return <ErrorLine>{text.diskIsLow(number(space.freeMegabytes), number(space.wantedMegabytes))}</ErrorLine>;
}

export function AdminPanel(): VNode {
  const { router, player } = useShell();
  const text = useText(FRAME_TEXT);
  const asked = router.path.value.split('/')[2];
  const role = player.value?.role ?? 'PLAYER';
  const names = role === 'ADMIN' ? PAGE_NAMES : TEACHER_PAGE_NAMES;
  const name = names.find((known) => known === asked) ?? names[0];
  const Page = PAGES[name];
  useTimeZoneOffer();

  // Behind a proxy with no HTTPS, the server has nowhere to lead them.
  if (!isSecureContext && role === 'PLAYER')
    return (
      <Frame title={text.title}>
        <ErrorLine>{text.notSecure}</ErrorLine>
      </Frame>
    );
  if (asked === 'set-up')
    return (
      <Frame title={text.setUpTitle}>
        <SetUp />
      </Frame>
    );
  if (role === 'PLAYER') return <Frame title={text.title}>{player.value ? <Refusal /> : <SignIn />}</Frame>;
  return (
    <Frame key={name} title={text.pages[name]} navigation={<Navigation names={names} current={name} />}>
      {role === 'ADMIN' && <DiskWarning />}
      <Page />
      {names.includes('import') && <FileDrop />}
    </Frame>
  );
}
