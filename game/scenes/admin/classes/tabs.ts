import type { FunctionComponent } from 'preact';
import { ReportsTab } from '../reports/reports-tab.tsx';
import { PupilsTab } from './pupils-tab.tsx';
import type { ClassTabProps } from './tab-props.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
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
  { path: 'reports', text: REPORTS_TEXT, Tab: ReportsTab },
];
