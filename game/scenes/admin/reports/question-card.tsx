import { Fragment, type VNode } from 'preact';
import { groupBy } from '../../../../rules/lists.ts';
import { escapeText } from '../../../../rules/questions/formatting.ts';
import { kindOf } from '../../../../rules/questions/question.ts';
import type { QuestionReportQuery } from '../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { RichText } from '../../../questions/rich-text.tsx';
import { spoken } from '../../../questions/spoken.ts';
import '../content/content.css';
import { Material } from '../content/material.tsx';
import { Bar } from './shades.tsx';
import { useFigures } from './use-figures.ts';

export type Summary = QuestionReportQuery['questionReport']['questions'][number];

/** Named in words, since a heading that is only a formula would have no name. */
function Heading({
  level: Tag,
  text,
  language,
}: {
  level: 'h3' | 'h4';
  text: string;
  language: string | null;
}): VNode {
  const ownLanguage = useLanguage();
  return (
    <Tag lang={language ?? undefined} translate={false} aria-label={spoken(text, language ?? ownLanguage)}>
      <RichText text={text} />
    </Tag>
  );
}

function ChoiceBar({ choice, summary }: { choice: Summary['choices'][number]; summary: Summary }): VNode {
  const { marks } = useText(REPORTS_TEXT);
  const { formattedText, imageUrl, count, isRight, isRemoved, isSuspect } = choice;
  return (
    <li>
      <span>
        <Icon name={isSuspect ? 'warning' : isRight ? 'tick' : 'cross'} />
        {imageUrl && <img src={imageUrl} alt="" loading="lazy" />}
        <span>
          <span lang={summary.language ?? undefined} translate={false}>
            <RichText text={formattedText} />
          </span>
          <small class={isRemoved ? undefined : 'unseen'}>
            {' '}
            ({marks[isRemoved ? 'removed' : isRight ? 'right' : 'wrong']})
          </small>
        </span>
      </span>
      <Bar
        share={count / summary.firstAttempts.answers}
        shade={`shade ${isSuspect ? 'poor' : isRight ? 'right' : 'weak'}`}
      />
      <b>{count}</b>
    </li>
  );
}

function RestBar({ label, count, outOf }: { label: string; count: number; outOf: number }): VNode | null {
  if (count <= 0) return null;
  return (
    <li>
      <span>
        <Icon name="dash" /> {label}
      </span>
      <Bar share={count / outOf} shade="shade fair" />
      <b>{count}</b>
    </li>
  );
}

/** One grid, so that the bars of all parts can be compared. */
function Tallies({ summary }: { summary: Summary }): VNode {
  const text = useText(REPORTS_TEXT);
  const { kind, language, choices, unanswered, firstAttempts } = summary;
  const outOf = firstAttempts.answers;
  const isNamed = kind !== null && kindOf({ kind }).namesParts;
  return (
    <div class="report-bars">
      {[...groupBy(choices, ({ part }) => part)].map(([part, own]) => (
        <Fragment key={part}>
          {part !== null && <Heading level="h4" text={isNamed ? part : `(${part})`} language={language} />}
          <ul>
            {own.map((choice, index) => (
              <ChoiceBar key={index} choice={choice} summary={summary} />
            ))}
            <RestBar
              label={part === null ? text.otherAnswers : text.otherOrBlank}
              count={own.reduce((left, { count }) => left - count, outOf - unanswered)}
              outOf={outOf}
            />
          </ul>
        </Fragment>
      ))}
      {unanswered > 0 && (
        <ul>
          <RestBar label={text.unanswered} count={unanswered} outOf={outOf} />
        </ul>
      )}
    </div>
  );
}

export function QuestionCard({ summary, onEdit }: { summary: Summary; onEdit: () => void }): VNode {
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { question, firstAttempts, meanPercent, choices, hasSuspectKey } = summary;
  const { answers, right, percent, isSmallSample } = firstAttempts;
  const hasParts = choices.some(({ part }) => part !== null);
  return (
    <li class={`raised ${hasSuspectKey ? 'suspect' : ''}`}>
      <Heading level="h3" text={summary.formattedText} language={summary.language} />
      {question && <Material question={question} />}
      <small>
        {summary.subject}
        {!question && ` · ${text.deleted}`}
      </small>
      <p>
        <b class="report-figure">{figures.percent(percent)}</b> {text.rightFirstTime} ({right}/{answers}) ·{' '}
        {text.median(figures.seconds(summary.medianMs))}{' '}
        {isSmallSample && <small class="report-small">{text.smallSample}</small>}
      </p>
      {(hasParts || meanPercent !== percent) && (
        <p>
          {text.meanShare}: <b>{figures.percent(meanPercent)}</b>
        </p>
      )}
      <Tallies summary={summary} />
      {choices
        .filter(({ isSuspect }) => isSuspect)
        .map((choice) => (
          <p key={choice.text}>
            <b class="report-alert">
              <Icon name="warning" /> {text.checkKey}.
            </b>{' '}
            <RichText
              text={text.suspect(choice.strongCount, summary.strongPupils, escapeText(choice.text))}
            />{' '}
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
