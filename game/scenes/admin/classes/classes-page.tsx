import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../net/client.ts';
import { ClassDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ASSIGNMENTS_TEXT, CLASS_RANKING_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import type { Translations } from '../../../text/translations.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Link } from '../kit/link.tsx';
import { useQuery } from '../kit/use-query.ts';
import { AssignmentsTab } from '../lessons/assignments-tab.tsx';
import { LiveTab } from '../lessons/live-tab.tsx';
import { RankingTab } from '../lessons/ranking-tab.tsx';
import { ReportsTab } from '../reports/reports-tab.tsx';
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

function TabName({ text }: Pick<(typeof CLASS_TABS)[number], 'text'>): VNode {
  return <>{useText(text).tab}</>;
}

function ClassFrame({ id }: { id: string }): VNode {
  const { router, problem } = useShell();
  const { noSuchClass } = useText(CLASSES_TEXT);
  const asked = router.path.value.split('/')[4];
  const current = CLASS_TABS.find(({ path }) => path === asked) ?? CLASS_TABS[0];
  const { data, reload } = useQuery(ClassDocument, { id });
  // Pupils go on joining while the teacher is on another tab.
  useEffect(() => {
    if (data) reload();
  }, [current.path]);
  const [isMissing, setMissing] = useState(false);
  useLayoutEffect(() => {
    if (data || reasonOf(problem.value) !== 'NOT_FOUND') return;
    problem.value = null;
    setMissing(true);
  }, [problem.value]);
  if (!data) return isMissing ? <ErrorLine>{noSuchClass}</ErrorLine> : <Loading />;
  return (
    <>
      <div class="class-heading">
        <h2>
          <bdi>{data.class.name}</bdi>
        </h2>
        <nav aria-label={data.class.name}>
          {CLASS_TABS.map(({ path, text }) => (
            <Link
              key={path}
              href={`/admin/classes/${id}/${path}`}
              aria-current={path === current.path ? 'page' : undefined}
            >
              <TabName text={text} />
            </Link>
          ))}
        </nav>
      </div>
      <current.Tab key={current.path} schoolClass={data.class} reload={reload} />
    </>
  );
}

export function ClassesPage(): VNode {
  const id = useShell().router.path.value.split('/')[3];
  return id ? <ClassFrame key={id} id={id} /> : <ClassList />;
}
