import type { VNode } from 'preact';
import { AdminCountsDocument, TeacherCountsDocument } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { DASHBOARD_TEXT } from '../../../text/admin/dashboard.ts';
import { FRAME_TEXT, type PageName } from '../../../text/admin/frame.ts';
import { PHRASES_TEXT } from '../../../text/admin/phrases.ts';
import { Link } from '../kit/link.tsx';
import { SidePanel } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { PHRASE_TASKS, phraseTaskHref } from '../phrases/tasks.ts';

const ADMIN_COUNTS = ['questions', 'subjects', 'phrases', 'monsters', 'players', 'scores'] as const;

function Count({ name, value }: { name: PageName; value: number | undefined }): VNode {
  const { number } = useNotation();
  return (
    <Link class="raised" href={`/admin/${name}`}>
      <b>{value === undefined ? '…' : number(value)}</b> {useText(FRAME_TEXT).pages[name]}
    </Link>
  );
}

function AdminCounts(): VNode {
  const counts = useQuery(AdminCountsDocument, {}).data?.adminCounts;
  return (
    <div class="dashboard-counts">
      {ADMIN_COUNTS.map((name) => (
        <Count key={name} name={name} value={counts?.[name]} />
      ))}
    </div>
  );
}

function TeacherCounts(): VNode {
  const { data } = useQuery(TeacherCountsDocument, {});
  return (
    <div class="dashboard-counts">
      <Count name="classes" value={data?.classes.length} />
      <Count name="questions" value={data?.questions.total} />
      <Count name="phrases" value={data?.phrases.total} />
    </div>
  );
}

/** How much there is of everything, and short cuts to it. */
export function Dashboard(): VNode {
  const isAdmin = useShell().player.value?.role === 'ADMIN';
  const text = useText(DASHBOARD_TEXT);
  const { browseShared } = useText(BANK_TEXT);
  const { tasks } = useText(PHRASES_TEXT);
  return (
    <SidePanel title={text.title}>
      {isAdmin ? <AdminCounts /> : <TeacherCounts />}
      <section class="dashboard-links">
        <h3>{text.yourQuestions}</h3>
        <p class="admin-note">{text.aboutImport}</p>
        <Link class="button" href="/admin/import">
          {text.importFile}
        </Link>
        <Link class="button" href="/admin/questions">
          {text.listQuestions}
        </Link>
        {!isAdmin && (
          <Link class="button" href="/admin/subjects?bank=SHARED">
            {browseShared}
          </Link>
        )}
      </section>
      <section class="dashboard-links">
        <h3>{text.typingPhrases}</h3>
        {PHRASE_TASKS.map((task) => (
          <Link key={task} class="button" href={phraseTaskHref(task)}>
            {tasks[task]}
          </Link>
        ))}
      </section>
      {isAdmin && (
        <section class="dashboard-links">
          <h3>{text.scripts}</h3>
          <p class="admin-note">{text.aboutPlayground}</p>
          <a class="button" href="/playground" target="_blank">
            {text.playground}
          </a>
        </section>
      )}
    </SidePanel>
  );
}
