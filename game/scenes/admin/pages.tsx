import type { FunctionComponent } from 'preact';
import type { PageName } from '../../text/admin/frame.ts';
import type { IconName } from '../../ui/icon.tsx';
import { ClassesPage } from './classes/classes-page.tsx';
import { TodayPage } from './today/today-page.tsx';
import { InvitationsPage } from './invitations/invitations-page.tsx';
import { ItemsPage } from './items/items-page.tsx';
import { MonstersPage } from './monsters/monsters-page.tsx';
import { PlayersPage } from './players/players-page.tsx';
import { ScoresPage } from './scores/scores-page.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import { ExportPage } from './export/export-page.tsx';
import { ImportPage } from './import/import-page.tsx';
import { PastePage } from './paste/paste-page.tsx';
import { TokensPage } from './tokens/tokens-page.tsx';
import { PhrasesPage } from './phrases/phrases-page.tsx';
import { QuestionsPage } from './questions/questions-page.tsx';
import { RoomsPage } from './rooms/rooms-page.tsx';
import { SubjectsPage } from './subjects/subjects-page.tsx';
import { NewYearPage } from './years/new-year-page.tsx';

export const PAGES: Record<PageName, { icon: IconName; Page: FunctionComponent }> = {
  today: { icon: 'calendar', Page: TodayPage },
  classes: { icon: 'people', Page: ClassesPage },
  live: { icon: 'screen', Page: RoomsPage },
  subjects: { icon: 'book', Page: SubjectsPage },
  questions: { icon: 'list', Page: QuestionsPage },
  phrases: { icon: 'speech', Page: PhrasesPage },
  paste: { icon: 'clipboard', Page: PastePage },
  import: { icon: 'download', Page: ImportPage },
  export: { icon: 'upload', Page: ExportPage },
  players: { icon: 'person', Page: PlayersPage },
  invitations: { icon: 'plus', Page: InvitationsPage },
  year: { icon: 'flag', Page: NewYearPage },
  scores: { icon: 'podium', Page: ScoresPage },
  monsters: { icon: 'sword', Page: MonstersPage },
  items: { icon: 'drop', Page: ItemsPage },
  settings: { icon: 'gear', Page: SettingsPage },
  tokens: { icon: 'key', Page: TokensPage },
};
