import type { VNode } from 'preact';
import { AdminCountsDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { DASHBOARD_TEXT } from '../../../text/admin/dashboard.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Link } from '../kit/link.tsx';
import { useQuery } from '../kit/use-query.ts';
import './dashboard.css';

const COUNTS = [
  ['questions', 'lightning'],
  ['subjects', 'star'],
  ['phrases', 'whirlwind'],
  ['monsters', 'fireball'],
  ['players', 'person'],
  ['scores', 'trophy'],
] as const;

const BUTTON = 'button framed';

export function DashboardPage(): VNode {
  const { locale } = useShell().preferences;
  const text = useText(DASHBOARD_TEXT);
  const { pages } = useText(FRAME_TEXT);
  const counts = useQuery(AdminCountsDocument, {}).data?.adminCounts;
  return (
    <div class="dashboard">
      <div class="dashboard-counts">
        {COUNTS.map(([name, icon]) => (
          <Link key={name} class="stat plaque" href={`/admin/${name}`}>
            <Icon name={icon} />
            <span>
              <small>{pages[name]}</small> <b>{counts?.[name].toLocaleString(locale.value) ?? '…'}</b>
            </span>
          </Link>
        ))}
      </div>
      <section class="raised">
        <h2>{text.yourQuestions}</h2>
        <p>{text.aboutImport}</p>
        <Link class={`${BUTTON} primary`} href="/admin/import">
          {text.importFile}
        </Link>
        <Link class={BUTTON} href="/admin/questions">
          {text.listQuestions}
        </Link>
      </section>
      <section class="raised">
        <h2>{text.typingPhrases}</h2>
        <Link class={BUTTON} href="/admin/phrases">
          {text.listPhrases}
        </Link>
        <Link class={BUTTON} href="/admin/phrases?do=add">
          {text.addPhrase}
        </Link>
        <Link class={BUTTON} href="/admin/phrases?do=delete">
          {text.deletePhrase}
        </Link>
        <Link class={BUTTON} href="/admin/phrases?do=image">
          {text.addImage}
        </Link>
      </section>
      <section class="raised">
        <h2>{text.scripts}</h2>
        <p>{text.aboutPlayground}</p>
        <a class={BUTTON} href="/playground" target="_blank">
          {text.playground}
        </a>
      </section>
    </div>
  );
}
