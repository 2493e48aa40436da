import type { VNode } from 'preact';
import { plainText } from '../../../../rules/questions/formatting.ts';
import type { QuestionReportQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { RichText } from '../../../questions/rich-text.tsx';
import { Bar } from './shades.tsx';
import { useFigures } from './use-figures.ts';

export type Summary = QuestionReportQuery['questionReport']['questions'][number];

export function QuestionCard({ summary, onEdit }: { summary: Summary; onEdit: () => void }): VNode {
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { question, firstAttempts, choices, unanswered, hasSuspectKey } = summary;
  const { answers, right, percent, isSmallSample } = firstAttempts;
  const listed = choices.reduce((sum, { count }) => sum + count, unanswered);
  const rest = [
    { label: text.otherAnswers, count: answers - listed },
    { label: text.unanswered, count: unanswered },
  ].filter(({ count }) => count > 0);

  function asWritten(plain: string): VNode | string {
    const written =
      question?.formatted &&
      [question.text, ...question.body.options].find((one) => plainText(one, true) === plain);
    return written ? <RichText text={written} /> : plain;
  }
  return (
    <li class={`raised ${hasSuspectKey ? 'suspect' : ''}`}>
      <h4 lang={question?.language}>{asWritten(summary.text)}</h4>
      <small>
        {summary.subject}
        {!question && ` · ${text.deleted}`}
      </small>
      <p>
        <b class="report-figure">{figures.percent(percent)}</b> {text.rightFirstTime} ({right}/{answers}) ·{' '}
        {text.median(figures.seconds(summary.medianMs))}{' '}
        {isSmallSample && <small class="report-small">{text.smallSample}</small>}
      </p>
      <ul class="report-bars">
        {choices.map(({ text: choice, count, isRight, isRemoved, isSuspect }, index) => (
          <li key={index}>
            <span>
              <Icon name={isSuspect ? 'warning' : isRight ? 'tick' : 'cross'} />
              <span>
                {asWritten(choice)}
                <small class={isRemoved ? undefined : 'unseen'}>
                  {' '}
                  ({text.marks[isRemoved ? 'removed' : isRight ? 'right' : 'wrong']})
                </small>
              </span>
            </span>
            <Bar share={count / answers} shade={`shade ${isSuspect ? 'poor' : isRight ? 'right' : 'weak'}`} />
            <b>{count}</b>
          </li>
        ))}
        {rest.map(({ label, count }) => (
          <li key={label}>
            <span>
              <Icon name="dash" /> {label}
            </span>
            <Bar share={count / answers} shade="shade fair" />
            <b>{count}</b>
          </li>
        ))}
      </ul>
      {choices
        .filter(({ isSuspect }) => isSuspect)
        .map((choice) => (
          <p key={choice.text}>
            <b class="report-alert">
              <Icon name="warning" /> {text.checkKey}.
            </b>{' '}
            {text.suspect(choice.strongCount, summary.strongPupils, choice.text)}{' '}
            {!summary.canEdit && text.askAdmin}
          </p>
        ))}
      {summary.canEdit && (
        <div class="row-actions">
          <Button aria-label={`${text.editQuestion}: ${summary.text}`} onClick={onEdit}>
            {text.editQuestion}
          </Button>
        </div>
      )}
    </li>
  );
}
