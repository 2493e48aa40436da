import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import { HostButton } from '../rooms/host-button.tsx';
import { AssignButton } from '../subjects/assign-button.tsx';
import { PlayButton, type PlayOrder } from '../subjects/play-button.tsx';
import type { Intake, Progress, Result } from './saver.ts';

function ProgressBar({ progress }: { progress: Progress }): VNode {
  const stage = useText(REVIEW_TEXT).stages[progress?.stage ?? 'SENDING'];
  return (
    <p class="save-progress" role="status">
      {progress?.total ? (
        <progress aria-label={stage} value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label={stage} />
      )}
      {stage} {progress?.total ? `${progress.done} / ${progress.total}` : ''}
    </p>
  );
}

/** Host, Assign and Play save first. They stay in place once that is done, since each may have a dialog to open. */
export function SaveBar({ intake, saveLabel }: { intake: Intake; saveLabel: string }): VNode {
  const text = useText(REVIEW_TEXT);
  const action = useAction();
  const { review, saver } = intake;
  const [result, kept, counts] = [saver.result.value, review.kept.value, review.counts.value];
  const [wasRefused, setRefused] = useState(false);
  const error = action.otherError();
  const hasQuestions = result ? result.everySubject.length > 0 : kept.length > 0;
  const hasOnlyDrafts =
    result !== null && result.drafts === result.questions + result.updates + result.repeats;

  /** Null, with the focus on what is in the way, if it cannot be saved or would leave nothing to play. */
  async function saved(isToPlay: boolean): Promise<Result | null> {
    if (result) return result;
    if (!(await intake.settle()) || review.seek(({ fault }) => fault !== null)) return null;
    const isPlayable = review.kept.peek().some(({ isDraft }) => !isDraft);
    if (!isToPlay || isPlayable) return intake.save();
    setRefused(true);
    review.seek(({ isDraft }) => isDraft);
    return null;
  }

  async function order(): Promise<PlayOrder | null> {
    const done = await saved(true);
    if (!done) return null;
    // An import holds only what it added, so with repeats its subjects are played whole.
    const isWhole = done.subjects.length > 0 && done.repeats + done.updates === 0;
    return { subjectIds: done.everySubject.map(({ id }) => id), importId: isWhole ? done.id : null };
  }

  return (
    <div class="save-bar">
      {saver.isSaving.value && <ProgressBar progress={saver.progress.value} />}
      {error && <ErrorLine>{error}</ErrorLine>}
      {!result && wasRefused && kept.length > 0 && kept.every(({ isDraft }) => isDraft) ? (
        <ErrorLine>{text.nothingToPlay}</ErrorLine>
      ) : (
        !result && counts.drafts > 0 && <p>{text.keptAsDrafts(counts.drafts)}</p>
      )}
      {!result && (
        <Button
          primary={!hasQuestions}
          disabled={counts.fresh + counts.updates + counts.phrases === 0}
          aria-disabled={saver.isSaving.value}
          onClick={() => action.run(() => saved(false))}
        >
          {saveLabel}
        </Button>
      )}
      {hasQuestions && !hasOnlyDrafts && (
        <>
          <HostButton seed={order} />
          <AssignButton subjects={async () => (await saved(true))?.everySubject ?? null} />
          <PlayButton primary order={order}>
            {result ? text.playThem : undefined}
          </PlayButton>
        </>
      )}
    </div>
  );
}
