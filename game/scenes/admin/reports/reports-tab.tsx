import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Select } from '../../../ui/select.tsx';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { Tabs } from '../kit/tabs.tsx';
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
        <Tabs
          label={text.report}
          tabs={[
            { href: hrefOf({}), name: text.views.class, isCurrent: current === 'class' },
            {
              href: hrefOf({ view: 'questions' }),
              name: text.views.questions,
              isCurrent: current === 'questions',
            },
          ]}
        />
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
