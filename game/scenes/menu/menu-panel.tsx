import type { FunctionComponent, VNode } from 'preact';
import { workInPath } from '../../shell/addresses.ts';
import { useShell } from '../../shell/shell.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { AboutPage } from './about-page.tsx';
import { RegisterPage, SignInPage } from './account-pages.tsx';
import { HomePage } from './home-page.tsx';
import { JoinPage } from './join/join-page.tsx';
import { MyDataPage } from './my-data-page.tsx';
import type { MenuPageProps } from './page-props.ts';
import { SettingsPage } from './settings-page.tsx';

const WorkPage = onDemand(async () => (await import('./work/work-page.tsx')).WorkPage);

const PAGE_AT: Record<string, FunctionComponent<MenuPageProps>> = {
  '/register': RegisterPage,
  '/sign-in': SignInPage,
  '/settings': SettingsPage,
  '/my-data': MyDataPage,
  '/about': AboutPage,
};

export function MenuPanel(props: MenuPageProps): VNode {
  const path = useShell().router.path.value;
  const assignmentId = workInPath(path);
  if (assignmentId)
    return <WorkPage key={assignmentId} assignmentId={assignmentId} scenery={props.scenery} />;
  const Shown = /^\/join(\/|$)/i.test(path) ? JoinPage : (PAGE_AT[path] ?? HomePage);
  return <Shown {...props} />;
}
