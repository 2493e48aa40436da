import type { FunctionComponent, VNode } from 'preact';
import { useShell } from '../../shell/shell.ts';
import { AboutPage } from './about-page.tsx';
import { RegisterPage, SignInPage } from './account-pages.tsx';
import { HomePage } from './home-page.tsx';
import { JoinPage } from './join/join-page.tsx';
import { MyDataPage } from './my-data-page.tsx';
import type { MenuPageProps } from './page-props.ts';
import { SettingsPage } from './settings-page.tsx';

const PAGE_AT: Record<string, FunctionComponent<MenuPageProps>> = {
  '/register': RegisterPage,
  '/sign-in': SignInPage,
  '/settings': SettingsPage,
  '/my-data': MyDataPage,
  '/about': AboutPage,
};

export function MenuPanel(props: MenuPageProps): VNode {
  const path = useShell().router.path.value;
  const Shown = /^\/join(\/|$)/i.test(path) ? JoinPage : (PAGE_AT[path] ?? HomePage);
  return <Shown {...props} />;
}
