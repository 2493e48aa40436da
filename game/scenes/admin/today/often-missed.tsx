import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OftenMissedDocument, type OftenMissedQuery } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Select } from '../../../ui/select.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { useFigures } from '../reports/use-figures.ts';
import '../content/content.css';

type Question = OftenMissedQuery['questionReport']['questions'][number];

const LISTED = 5;
/** The report puts small samples last, and those may be the only ones that went wrong. */
const ASKED_FOR = 100;
/** A question gave trouble if fewer than this share had it right first time. */
const TROUBLE_PERCENT = 70;

const gaveTrouble = ({ hasSuspectKey, firstAttempts }: Question): boolean =>
  hasSuspectKey || (firstAttempts.percent ?? 100) < TROUBLE_PERCENT;

function Mistake({ choices, language }: Question): VNode | null {
  const { pupilCount } = useText(CLASSES_TEXT);
  const [commonest] = choices
    .filter(({ isRight, count }) => !isRight && count > 0)
    .sort((one, other) => other.count - one.count);
  if (!commonest) return null;
  return (
    <span class="today-mistake">
      <span lang={language ?? undefined} translate={false}>
        <RichText text={commonest.formattedText} />
      </span>{' '}
      <span class="admin-note">({pupilCount(commonest.count)})</span>
    </span>
  );
}

function MissedTable({ classId }: { classId: string }): VNode {
  const text = useText(TODAY_TEXT);
  const reports = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { data } = useQuery(OftenMissedDocument, { classId, first: ASKED_FOR });
  const questions = data?.questionReport.questions.filter(gaveTrouble).slice(0, LISTED);
  if (questions?.length === 0) return <p class="admin-note">{text.nothingWrong}</p>;
  return (
    <>
      <Table
        label={text.gotWrong}
        rows={questions}
        columns={[
          {
            header: reports.question,
            cell: ({ formattedText, language, hasSuspectKey }) => (
              <>
                <span class="content-clipped" lang={language ?? undefined} translate={false}>
                  <RichText text={formattedText} />
                </span>
                {hasSuspectKey && (
                  <b class="today-alert">
                    <Icon name="warning" /> {reports.checkKey}
                  </b>
                )}
              </>
            ),
          },
          { header: text.commonestMistake, cell: (question) => <Mistake {...question} /> },
          {
            header: text.rightFirstTime,
            class: 'number tight',
            cell: ({ firstAttempts: { percent, right, answers } }) => (
              <>
                <b>{figures.percent(percent)}</b> ({right}/{answers})
              </>
            ),
          },
        ]}
      />
      <Link class="link" href={`/admin/classes/${classId}/reports?view=questions&period=FOUR_WEEKS`}>
        {text.wholeReport}
      </Link>
    </>
  );
}

interface OftenMissedProps {
  classes: { id: string; name: string }[];
  firstId: string | undefined;
}

/** The top of one class's question report. One at a time, since a report reads all of its answers. */
export function OftenMissed({ classes, firstId }: OftenMissedProps): VNode | null {
  const text = useText(TODAY_TEXT);
  const { schoolClass } = useText(ASSIGNMENTS_TEXT);
  const [chosenId, choose] = useState(firstId);
  const shown = classes.find(({ id }) => id === chosenId) ?? classes[0];
  if (!shown) return null;
  return (
    <section class="today-section">
      <div class="admin-toolbar in-line">
        <h2>{text.gotWrong}</h2>
        {classes.length > 1 && (
          <Select
            label={schoolClass}
            options={classes.map(({ id }) => id)}
            names={Object.fromEntries(classes.map(({ id, name }) => [id, name]))}
            value={shown.id}
            onChoose={choose}
          />
        )}
      </div>
      <MissedTable key={shown.id} classId={shown.id} />
    </section>
  );
}
