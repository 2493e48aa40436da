import type { VNode } from 'preact';
import { ClassesDocument, TodayDocument } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Link } from '../kit/link.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { WaitingDeletions } from '../players/deletion-requests.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { HostedNow } from '../rooms/open-rooms.tsx';
import { AssignButton } from '../subjects/assign-button.tsx';
import { Dashboard } from './dashboard.tsx';
import { DueWork } from './due-work.tsx';
import { OftenMissed } from './often-missed.tsx';
import { Waiting } from './waiting.tsx';
import './today.css';

function PasteLink(): VNode {
  return (
    <Link class="button primary" href="/admin/paste">
      <Icon name="clipboard" />
      {useText(TODAY_TEXT).paste}
    </Link>
  );
}

function Welcome(): VNode {
  const text = useText(TODAY_TEXT);
  return (
    <section class="today-welcome raised">
      <h2>{text.welcome}</h2>
      <ol>
        {text.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <PasteLink />
    </section>
  );
}

export function TodayPage(): VNode {
  const { player, policy } = useShell();
  const { timeZone } = policy.value;
  const date = useNotation().date(Date.now(), { timeZone, weekday: 'long', day: 'numeric', month: 'long' });
  const due = useQuery(TodayDocument, {}).data?.dueAssignments;
  // An admin is sent every teacher's.
  const classes = useQuery(ClassesDocument, {}).data?.classes.filter(({ teachers }) =>
    teachers.some(({ id }) => id === player.value?.id),
  );
  const isLoaded = due && classes;
  const withPupils = classes?.filter(({ pupils }) => pupils.length > 0) ?? [];
  const isNew = due?.length === 0 && withPupils.length === 0;
  return (
    <AdminPage
      count={date}
      actions={
        <>
          <HostButton />
          <AssignButton subjects={[]} />
          {isLoaded && !isNew && <PasteLink />}
        </>
      }
      panel={<Dashboard />}
    >
      <HostedNow />
      <WaitingDeletions />
      {!isLoaded ? (
        <Loading />
      ) : isNew ? (
        <Welcome />
      ) : (
        <>
          {/* It keeps the focus when the last pupil has been let in. */}
          <div class="today-work" tabIndex={-1}>
            <Waiting due={due} />
            <DueWork due={due} />
          </div>
          <OftenMissed classes={withPupils} firstId={due[0]?.classId} />
        </>
      )}
    </AdminPage>
  );
}
