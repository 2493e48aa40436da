import { Fragment, type VNode } from 'preact';
import { LEVELS } from '../../../../rules/level.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import {
  type QuestionEntryFragment,
  QuestionTalliesDocument,
  type QuestionTalliesQuery,
} from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { spoken } from '../../../questions/spoken.ts';
import { useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useQuery } from '../kit/use-query.ts';
import { useFigures } from '../reports/use-figures.ts';
import { DoubtfulKeys } from './doubtful-numbers.tsx';
import { RightAnswers } from './right-answers.tsx';
import '../kit/lists.css';

/** For where maths cannot be drawn. Without its markup, 2⁵ would read as 25. */
const nameOf = (question: QuestionEntryFragment): string => spoken(readableText(question), question.language);

/** The button that opens a listed question. */
export const rowButton = (id: string | null | undefined): HTMLElement | null =>
  document.querySelector(`[data-question="${CSS.escape(id ?? '')}"] .question-opener`);

function Share({ tally }: { tally: QuestionTalliesQuery['questionTallies'][number] }): VNode {
  const text = useText(QUESTIONS_TEXT);
  const { right, answers, percent, isSmallSample } = tally.firstAttempts;
  const share = useFigures().percent(percent);
  return (
    <span class={tally.isOftenMissed ? 'often-missed' : ''} title={text.rightAtFirst(right, answers)}>
      {tally.isOftenMissed && <Icon name="warning" />} {isSmallSample ? `${right}/${answers}` : share}
      {tally.isOftenMissed && <span class="unseen"> {text.oftenMissed}</span>}
    </span>
  );
}

function Wording({ question }: { question: QuestionEntryFragment }): VNode {
  const { image, imageAlt, passage, transcript, language } = question;
  const oneLine = (formatted: string): VNode => <RichText text={formatted.replace(/(\s|<br>)+/g, ' ')} />;
  // Without what it is about, every "What is the main idea?" would look the same.
  return (
    <span class="one-line" lang={language} dir="auto" translate={false}>
      {image && <img src={image.url} alt={imageAlt ?? ''} loading="lazy" />}
      {oneLine(readableText(question))}{' '}
      {passage && (
        <small>
          <Icon name="book" /> {oneLine(passage)}{' '}
        </small>
      )}
      {transcript && (
        <small>
          <Icon name="sound" /> {transcript}
        </small>
      )}
    </span>
  );
}

function Answer({ question }: { question: QuestionEntryFragment }): VNode {
  const { lacking } = useText(QUESTIONS_TEXT);
  const lack = (['awaitsKey', 'missingImage', 'missingMedia'] as const).find((name) => question[name]);
  if (!lack) return <RightAnswers question={question} />;
  return (
    <strong class="draft-mark one-line" title={lacking[lack]}>
      {lacking[lack]}
    </strong>
  );
}

interface QuestionTableProps {
  questions: QuestionEntryFragment[];
  /** By id. Null when they all have the same. */
  subjectNames: Record<string, string> | null;
  openId: string | null;
  unsavedIds: string[];
  selected: string[];
  /** Gives each question the buttons that settle its doubtful numbers. */
  settlesNumbers: boolean;
  onSelect: (ids: string[]) => void;
  onOpen: (id: string) => void;
}

export function QuestionTable(props: QuestionTableProps): VNode {
  const { questions, subjectNames, openId, unsavedIds, selected, onSelect, onOpen } = props;
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(QUESTIONS_TEXT) };
  const listed = questions.map(({ id }) => id);
  const tallies = useQuery(QuestionTalliesDocument, { ids: listed }).data?.questionTallies;
  // The list has the newest first, and what is ticked together is asked as it was written.
  const selector = (label: string, ids: string[]): VNode => (
    <Checkbox
      checked={ids.every((id) => selected.includes(id))}
      onToggle={(isOn) =>
        onSelect([...selected.filter((id) => !ids.includes(id)), ...(isOn ? [...ids].reverse() : [])])
      }
    >
      <span class="unseen">{label}</span>
    </Checkbox>
  );
  function row(question: QuestionEntryFragment): VNode {
    const { id, subjectId, kind, level, damage } = question;
    const tally = tallies?.find(({ questionId }) => questionId === id);
    const onClick = ({ target }: MouseEvent): unknown =>
      (target as Element).closest('.selector') ?? onOpen(id);
    return (
      <tr data-question={id} aria-current={id === openId} onClick={onClick}>
        <td class="selector">{selector(nameOf(question), [id])}</td>
        <td class="wording">
          <button type="button" class="question-opener" title={nameOf(question)}>
            {unsavedIds.includes(id) && <em>{text.unsaved}</em>}
            <Wording question={question} />
          </button>
        </td>
        <td class="answer">
          <Answer question={question} />
        </td>
        {subjectNames && (
          <td class="subject quiet">
            <span class="one-line">{subjectNames[subjectId]}</span>
          </td>
        )}
        <td class="kind quiet">{text.shortKinds[kind]}</td>
        <td class="level quiet" title={damage ? `${text.damage} ${damage}` : undefined}>
          <span class="level-bars" style={{ '--bars': LEVELS.indexOf(level) + 1 }} /> {text.levels[level]}
        </td>
        <td class="share number">{tally && <Share tally={tally} />}</td>
      </tr>
    );
  }
  const columns = {
    ...{ wording: text.question, answer: text.answerColumn, ...(subjectNames && { subject: text.subject }) },
    ...{ kind: text.kind, level: text.level, 'share number': text.shareColumn },
  };
  return (
    <div class="admin-table question-table">
      <table aria-label={text.questions}>
        <thead>
          <tr>
            <th scope="col" class="selector">
              {selector(text.selectPage, listed)}
            </th>
            {Object.entries(columns).map(([name, header]) => (
              <th key={name} scope="col" class={name}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {questions.map((question) => (
            <Fragment key={question.id}>
              {row(question)}
              {props.settlesNumbers && (
                <tr class="doubtful-keys">
                  <td colSpan={Object.keys(columns).length + 1}>
                    <DoubtfulKeys question={question} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
