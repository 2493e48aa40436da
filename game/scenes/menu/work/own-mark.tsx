import type { VNode } from 'preact';
import { Picture } from '../../../questions/picture.tsx';
import { Solution, VERDICT_ICONS } from '../../../questions/solution.tsx';
import { useNotation, useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { LESSON_TEXT } from '../../../text/lessons.ts';
import { WORK_TEXT } from '../../../text/work.ts';
import { Figure } from '../../../ui/figure.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useMarkText } from '../../../ui/lessons/task.ts';
import type { OwnResult } from './use-work.ts';

const TWO_DECIMALS = { maximumFractionDigits: 2 };

interface FirstAnswerProps {
  cell: OwnResult['result']['cells'][number];
  /** Missing while it would give other work away. */
  first: OwnResult['firstTries'][number] | undefined;
}

function FirstAnswer({ cell: { share, state, tries }, first }: FirstAnswerProps): VNode {
  const text = useText(WORK_TEXT);
  const { verdicts } = useText(BATTLE_TEXT);
  const { number } = useNotation();
  const verdict = first?.solution.verdict;
  return (
    <li>
      <div class="lesson">
        <h4 class={share === 1 ? 'right' : ''}>
          {verdict && (
            <span>
              <Icon name={VERDICT_ICONS[verdict]} /> {verdicts[verdict]}
            </span>
          )}{' '}
          <span>{text.worth(number(share, TWO_DECIMALS))}</span>
        </h4>
        {first ? (
          <Solution result={first.solution} language={first.language} repeatsGiven />
        ) : (
          <p>
            <Icon name="padlock" /> {text.hidden}
          </p>
        )}
        {state === 'RIGHT_LATER' && <p class="slip">{text.rightLater}</p>}
        {tries[0]?.toldVerdict && <p class="slip">{text.markedAgain}</p>}
      </div>
      {first && <Picture imageUrl={first.solution.imageUrl} imageAlt={first.solution.imageAlt} />}
    </li>
  );
}

/** The mark that the teacher sees, how it adds up, and the first answer to each question. */
export function OwnMark({ own: { result, firstTries } }: { own: OwnResult }): VNode {
  const text = useText(WORK_TEXT);
  const lesson = useText(LESSON_TEXT);
  const markText = useMarkText();
  const { number } = useNotation();
  const { mark, cells, finishedAt, isLate } = result;
  const answered = cells.filter(({ state }) => state !== 'NOT_SEEN');
  const earned = cells.reduce((sum, { share }) => sum + share, 0);
  const notes = [
    text.earned(number(earned, TWO_DECIMALS), cells.length),
    answered.length < cells.length && text.unanswered(cells.length - answered.length),
    isLate && text.late,
    finishedAt && firstTries.some(({ solution }) => solution.isKeyHeld) && text.keysLater,
  ];
  return (
    <>
      <div class="own-mark">
        <dl>
          <Figure label={finishedAt ? lesson.mark : text.markSoFar} icon="star">
            {markText(mark ?? 0)}
          </Figure>
        </dl>
        <p>{notes.filter(Boolean).join(' ')}</p>
      </div>
      <h3>{text.answers}</h3>
      <ol>
        {answered.map((cell) => (
          <FirstAnswer
            key={cell.questionId}
            cell={cell}
            first={firstTries.find(({ questionId }) => questionId === cell.questionId)}
          />
        ))}
      </ol>
    </>
  );
}
