import type { VNode } from 'preact';
import { useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { DASHBOARD_TEXT } from '../../../text/admin/dashboard.ts';
import { Link } from '../kit/link.tsx';
import { AdminCounts, TeacherCounts } from './counts.tsx';
import './dashboard.css';

const BUTTON = 'button framed';

export function DashboardPage(): VNode {
  const isAdmin = useShell().player.value?.role === 'ADMIN';
  const text = useText(DASHBOARD_TEXT);
  const { browseShared } = useText(BANK_TEXT);
  return (
    <div class="dashboard">
      {isAdmin ? <AdminCounts /> : <TeacherCounts />}
      {!isAdmin && (
        <section class="raised">
          <h2>{text.yourClasses}</h2>
          <p>{text.aboutClasses}</p>
          <Link class={`${BUTTON} primary`} href="/admin/classes">
            {text.openClasses}
          </Link>
        </section>
      )}
      <section class="raised">
        <h2>{text.yourQuestions}</h2>
        <p>{text.aboutImport}</p>
        <Link class={`${BUTTON} primary`} href="/admin/import">
          {text.importFile}
        </Link>
        <Link class={BUTTON} href="/admin/questions">
          {text.listQuestions}
        </Link>
        {!isAdmin && (
          <Link class={BUTTON} href="/admin/subjects?bank=SHARED">
            {browseShared}
          </Link>
        )}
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
      {isAdmin && (
        <section class="raised">
          <h2>{text.scripts}</h2>
          <p>{text.aboutPlayground}</p>
          <a class={BUTTON} href="/playground" target="_blank">
            {text.playground}
          </a>
        </section>
      )}
    </div>
  );
}
