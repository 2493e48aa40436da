import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Page } from '../../../ui/page.tsx';
import type { MenuPageProps } from '../page-props.ts';

/** The only way into the rest of this folder, so that the Menu does not wait for it. */
export function JoinPage(props: MenuPageProps): VNode {
  const { problem, router } = useShell();
  const [Form, setForm] = useState<FunctionComponent<MenuPageProps> | null>(null);
  useEffect(() => {
    import('./join-form.tsx').then(
      ({ JoinForm }) => setForm(() => JoinForm),
      (error: unknown) => (problem.value = error),
    );
  }, []);
  return (
    <Page title={useText(MENU_TEXT).joinByCode} class="sign-in" scenery={props.scenery}>
      {Form ? <Form key={router.path.value} {...props} /> : <Loading />}
    </Page>
  );
}
