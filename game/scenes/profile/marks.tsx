import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { knownTimeZone } from '../../../rules/calendar.ts';
import { MyMarksDocument } from '../../net/generated/operations.ts';
import { workPath } from '../../shell/addresses.ts';
import { useNotation, useShell, useText } from '../../shell/shell.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { WORK_TEXT } from '../../text/work.ts';
import { Button } from '../../ui/button.tsx';
import { useMarkText } from '../../ui/lessons/task.ts';
import { useExtra } from '../../ui/use-extra.ts';
import './marks.css';

const SHOWN_AT_FIRST = 6;

/** Every mark that the pupil has, of any year. Each opens its result. */
export function Marks(): VNode | null {
  const { router, policy } = useShell();
  const text = useText(WORK_TEXT);
  const { modes, doneLate } = useText(LESSON_TEXT);
  const { date } = useNotation();
  const markText = useMarkText();
  const [showsAll, setShowsAll] = useState(false);
  const marks = useExtra(MyMarksDocument)?.myMarks;
  if (!marks?.length) return null;
  const timeZone = knownTimeZone(policy.value.timeZone) ?? undefined;
  return (
    <section class="own-marks">
      <h2>{text.marks}</h2>
      <ul>
        {marks
          .slice(0, showsAll ? undefined : SHOWN_AT_FIRST)
          .map(({ assignmentId, title, className, mode, mark, dueAt, isLate, isFinished }) => (
            <li key={assignmentId}>
              <Button onClick={() => router.go(workPath(assignmentId))}>
                <bdi>{title}</bdi> <b>{markText(mark)}</b>{' '}
                <small>
                  <bdi>{className}</bdi> · {modes[mode]} · {date(dueAt, { timeZone, dateStyle: 'medium' })}
                  {isFinished ? isLate && ` · ${doneLate}` : ` · ${text.unfinished}`}
                </small>
              </Button>
            </li>
          ))}
      </ul>
      {marks.length > SHOWN_AT_FIRST && (
        <Button
          icon={showsAll ? 'dash' : 'plus'}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {text.showAll(marks.length)}
        </Button>
      )}
    </section>
  );
}
