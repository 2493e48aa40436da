import type { VNode } from 'preact';
import { groupBy } from '../../../../rules/lists.ts';
import type { ChangedMarkFragment as Change } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { Table } from '../kit/lists.tsx';
import type { Question } from './results.ts';
import { useWording } from './use-wording.ts';

/** One for each mark, from where it began to where it ended. An import can move a mark several times. */
export const netChanges = (changes: Change[]): Change[] =>
  [...groupBy(changes, ({ assignmentId, pupilId }) => assignmentId + pupilId).values()].flatMap((own) => {
    const { 0: first, [own.length - 1]: last } = [...own].sort((one, other) => one.sequence - other.sequence);
    return first && last && first.before !== last.after ? { ...last, before: first.before } : [];
  });

function Move({ change: { before, after } }: { change: Change }): VNode {
  const { fromTo } = useText(RESULTS_TEXT);
  const { mark } = useWording();
  return (
    <span class="results-move" role="img" aria-label={fromTo(mark(before), mark(after))}>
      {mark(before)} → <b>{mark(after)}</b>
    </span>
  );
}

/** Whose marks changed, by assignment. `here` is the one that needs no naming. */
export function ChangedMarks({ changes, here }: { changes: Change[]; here?: string }): VNode {
  const groups = [...groupBy(changes, ({ assignmentId }) => assignmentId)].sort(
    ([one], [other]) => Number(other === here) - Number(one === here),
  );
  return (
    <>
      {groups.map(([id, own]) => (
        <div key={id} class="results-changed">
          {id !== here && (
            <h3>
              <bdi>{own[0]?.className}</bdi> · <bdi>{own[0]?.title}</bdi>
            </h3>
          )}
          <ul>
            {own.map((change) => (
              <li key={change.sequence}>
                <bdi>{change.pupilName}</bdi> <Move change={change} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

interface HistoryProps {
  changes: Change[];
  questions: Question[];
  onClose: () => void;
}

export function History({ changes, questions, onClose }: HistoryProps): VNode {
  const text = useText(RESULTS_TEXT);
  const { moment } = useWording();
  function causeOf({ questionId }: Change): string {
    if (!questionId) return text.otherQuestions;
    const question = questions.find(({ id }) => id === questionId);
    return question ? text.question(question.number) : text.removedQuestion;
  }
  return (
    <Dialog title={text.history} onDismiss={onClose}>
      <div class="button-row">
        <Button onClick={onClose}>{text.close}</Button>
      </div>
      <div class="results-history">
        <Table
          label={text.history}
          rows={changes}
          columns={[
            { header: text.pupil, cell: ({ pupilName }) => <bdi>{pupilName}</bdi> },
            { header: text.mark, cell: (change) => <Move change={change} /> },
            { header: text.cause, cell: causeOf },
            { header: text.when, class: 'quiet', cell: ({ changedAt }) => moment(changedAt) },
          ]}
        />
      </div>
    </Dialog>
  );
}
