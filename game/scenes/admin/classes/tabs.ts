import type { FunctionComponent } from 'preact';
import { AssignmentsTab } from '../lessons/assignments-tab.tsx';
import { LiveTab } from '../lessons/live-tab.tsx';
import { RankingTab } from '../lessons/ranking-tab.tsx';
import { ReportsTab } from '../reports/reports-tab.tsx';
import { PupilsTab } from './pupils-tab.tsx';
import type { ClassTabProps } from './tab-props.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ASSIGNMENTS_TEXT, CLASS_RANKING_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import type { Translations } from '../../../text/translations.ts';

interface ClassTab {
  /** It is served at /admin/classes/<id>/<path>. */
  path: string;
  /** The messages whose `tab` names it. */
  text: Translations<{ tab: string }>;
  Tab: FunctionComponent<ClassTabProps>;
}

/** In the order shown. A class opens on the first. */
export const CLASS_TABS: [ClassTab, ...ClassTab[]] = [
  { path: 'pupils', text: CLASSES_TEXT, Tab: PupilsTab },
  { path: 'assignments', text: ASSIGNMENTS_TEXT, Tab: AssignmentsTab },
  { path: 'live', text: LIVE_TEXT, Tab: LiveTab },
  { path: 'ranking', text: CLASS_RANKING_TEXT, Tab: RankingTab },
  { path: 'reports', text: REPORTS_TEXT, Tab: ReportsTab },
];
