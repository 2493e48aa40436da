import type { FunctionComponent } from 'preact';
import type { PageName } from '../../text/admin/frame.ts';
import { ClassesPage } from './classes/classes-page.tsx';
import { DashboardPage } from './dashboard/dashboard-page.tsx';
import { ItemsPage } from './items/items-page.tsx';
import { MonstersPage } from './monsters/monsters-page.tsx';
import { PlayersPage } from './players/players-page.tsx';
import { ScoresPage } from './scores/scores-page.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import { ExportPage } from './export/export-page.tsx';
import { ImportPage } from './import/import-page.tsx';
import { TokensPage } from './tokens/tokens-page.tsx';
import { PhrasesPage } from './phrases/phrases-page.tsx';
import { QuestionsPage } from './questions/questions-page.tsx';
import { SubjectsPage } from './subjects/subjects-page.tsx';

/** Each is served at /admin/<name>. */
export const PAGES: Record<PageName, FunctionComponent> = {
  classes: ClassesPage,
  phrases: PhrasesPage,
  questions: QuestionsPage,
  subjects: SubjectsPage,
  import: ImportPage,
  export: ExportPage,
  dashboard: DashboardPage,
  items: ItemsPage,
  monsters: MonstersPage,
  players: PlayersPage,
  scores: ScoresPage,
  settings: SettingsPage,
  tokens: TokensPage,
};
