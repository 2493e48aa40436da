import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Select } from '../../../ui/select.tsx';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { Link } from '../kit/link.tsx';
import { PERIODS, useReportAddress } from './address.ts';
import { ClassReport } from './class-report.tsx';
import { PupilReport } from './pupil-report.tsx';
import { QuestionReport } from './question-report.tsx';
import './reports.css';

export function ReportsTab({ schoolClass }: ClassTabProps): VNode {
  const { router } = useShell();
  const text = useText(REPORTS_TEXT);
  const { here, hrefOf } = useReportAddress();
  const asked = { classId: schoolClass.id, period: here.period };
  const current = here.pupil ? 'pupil' : (here.view ?? 'class');
  const top = useRef<HTMLDivElement>(null);
  // A link inside a report goes away with it, which would leave the focus nowhere and the page scrolled.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    top.current?.focus({ preventScroll: true });
    top.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <div class="reports" ref={top} tabIndex={-1}>
      <header>
        <nav aria-label={text.report}>
          <Link href={hrefOf({})} aria-current={current === 'class' ? 'page' : undefined}>
            {text.views.class}
          </Link>
          <Link
            href={hrefOf({ view: 'questions' })}
            aria-current={current === 'questions' ? 'page' : undefined}
          >
            {text.views.questions}
          </Link>
        </nav>
        <Select
          label={text.period}
          options={PERIODS}
          names={text.periods}
          value={here.period}
          onChoose={(period) => router.replace(hrefOf({ ...here, period }))}
        />
      </header>
      {current === 'class' && <ClassReport asked={asked} />}
      {current === 'questions' && <QuestionReport asked={asked} />}
      {here.pupil && <PupilReport key={here.pupil} asked={{ ...asked, pupilId: here.pupil }} />}
    </div>
  );
}
