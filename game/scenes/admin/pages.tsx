import type { FunctionComponent } from 'preact';
import type { PageName } from '../../text/admin/frame.ts';
import type { IconName } from '../../ui/icon.tsx';
import { AdminPage } from './kit/page.tsx';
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

const plain =
  (Content: FunctionComponent): FunctionComponent =>
  () => (
    <AdminPage>
      <Content />
    </AdminPage>
  );

export const PAGES: Record<PageName, { icon: IconName; Page: FunctionComponent }> = {
  today: { icon: 'calendar', Page: plain(DashboardPage) },
  classes: { icon: 'people', Page: plain(ClassesPage) },
  subjects: { icon: 'book', Page: plain(SubjectsPage) },
  questions: { icon: 'list', Page: plain(QuestionsPage) },
  phrases: { icon: 'speech', Page: plain(PhrasesPage) },
  paste: { icon: 'clipboard', Page: plain(ImportPage) },
  import: { icon: 'download', Page: plain(ImportPage) },
  export: { icon: 'upload', Page: plain(ExportPage) },
  players: { icon: 'person', Page: plain(PlayersPage) },
  scores: { icon: 'podium', Page: plain(ScoresPage) },
  monsters: { icon: 'sword', Page: plain(MonstersPage) },
  items: { icon: 'drop', Page: plain(ItemsPage) },
  settings: { icon: 'gear', Page: plain(SettingsPage) },
  tokens: { icon: 'key', Page: plain(TokensPage) },
};
