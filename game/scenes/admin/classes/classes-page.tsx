import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../net/client.ts';
import { ClassDocument } from '../../../net/generated/admin.ts';
import { useLanguage, useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { ASSIGNMENTS_TEXT, CLASS_RANKING_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { ARCHIVED_RESULTS_TEXT } from '../../../text/admin/years.ts';
import type { Translations } from '../../../text/translations.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { AdminPage } from '../kit/page.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { useQuery, useRefresh } from '../kit/use-query.ts';
import { AssignmentsTab } from '../lessons/assignments-tab.tsx';
import { LiveTab } from '../lessons/live-tab.tsx';
import { RankingTab } from '../lessons/ranking-tab.tsx';
import { ReportsTab } from '../reports/reports-tab.tsx';
import { ResultsPage } from '../results/results-page.tsx';
import { ArchivedNotice, ArchivedPupils, ArchivedResults } from '../years/archive.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { RosterPage } from '../roster/roster-page.tsx';
import { ClassList } from './class-list.tsx';
import { PupilsTab } from './pupils-tab.tsx';
import type { ClassTabProps } from './tab-props.ts';
import './classes.css';

interface ClassTab {
  /** It is served at /admin/classes/<id>/<path>. */
  path: string;
  /** The messages whose `tab` names it. */
  text: Translations<{ tab: string }>;
  Tab: FunctionComponent<ClassTabProps>;
}

/** In the order shown. A class opens on the first. */
const CLASS_TABS: [ClassTab, ...ClassTab[]] = [
  { path: 'pupils', text: CLASSES_TEXT, Tab: PupilsTab },
  { path: 'assignments', text: ASSIGNMENTS_TEXT, Tab: AssignmentsTab },
  { path: 'live', text: LIVE_TEXT, Tab: LiveTab },
  { path: 'ranking', text: CLASS_RANKING_TEXT, Tab: RankingTab },
  { path: 'reports', text: REPORTS_TEXT, Tab: ReportsTab },
];

const ARCHIVED_TABS: typeof CLASS_TABS = [
  { path: 'results', text: ARCHIVED_RESULTS_TEXT, Tab: ArchivedResults },
  { path: 'pupils', text: CLASSES_TEXT, Tab: ArchivedPupils },
  { path: 'reports', text: REPORTS_TEXT, Tab: ReportsTab },
];

function ClassFrame({ id }: { id: string }): VNode {
  const { router, problem } = useShell();
  const text = useText(CLASSES_TEXT);
  const { pages } = useText(FRAME_TEXT);
  const language = useLanguage();
  const asked = router.path.value.split('/')[4];
  const { data } = useQuery(ClassDocument, { id });
  const year = data?.class.archivedYear;
  const offered = year ? ARCHIVED_TABS : CLASS_TABS;
  const current = offered.find(({ path }) => path === asked) ?? offered[0];
  const refresh = useRefresh();
  // Pupils go on joining while the teacher is on another tab.
  useEffect(() => {
    if (data) refresh();
  }, [current.path]);
  const [isMissing, setMissing] = useState(false);
  useLayoutEffect(() => {
    if (data || reasonOf(problem.value) !== 'NOT_FOUND') return;
    problem.value = null;
    setMissing(true);
  }, [problem.value]);
  const schoolClass = data?.class;
  const tabs = offered.map(({ path, text: names }) => ({
    href: `/admin/classes/${id}/${path}`,
    name: names[language].tab,
    isCurrent: path === current.path,
  }));
  return (
    <AdminPage
      title={schoolClass?.name}
      trail={[{ name: pages.classes, href: '/admin/classes' }]}
      count={schoolClass && text.pupilCount(schoolClass.pupils.length)}
      actions={
        schoolClass && (
          <>
            <Tabs label={schoolClass.name} tabs={tabs} />
            {!year && <HostButton seed={{ classId: id }} />}
          </>
        )
      }
    >
      {schoolClass && year && <ArchivedNotice schoolClass={schoolClass} year={year} />}
      {schoolClass && <current.Tab key={current.path} schoolClass={schoolClass} />}
      {!schoolClass && (isMissing ? <ErrorLine>{text.noSuchClass}</ErrorLine> : <Loading />)}
    </AdminPage>
  );
}

export function ClassesPage(): VNode {
  const [id, tab, assignmentId] = useShell().router.path.value.split('/').slice(3);
  if (id === 'roster') return <RosterPage />;
  if (tab === 'results' && assignmentId) return <ResultsPage key={assignmentId} id={assignmentId} />;
  return id ? <ClassFrame key={id} id={id} /> : <ClassList />;
}
