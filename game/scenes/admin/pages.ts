import type { FunctionComponent } from 'preact';
import type { PageName } from '../../text/admin/frame.ts';
import { DashboardPage } from './dashboard/dashboard-page.tsx';
import { TokensPage } from './tokens/tokens-page.tsx';

/** Each is served at /admin/<name>. */
export const PAGES: Partial<Record<PageName, FunctionComponent>> = {
  dashboard: DashboardPage,
  tokens: TokensPage,
};
