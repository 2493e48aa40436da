import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { SidePanel } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import type { Picked } from './address.ts';
import { ChangedMarks, History } from './changes.tsx';
import { AnotherLook, Totals, Unfinished } from './overview.tsx';
import { PickedView, usePickedHeading } from './picked-view.tsx';
import { FILTERS, type Pupil, type Question, type Results } from './results.ts';
import { type Corrections, useCorrections } from './use-corrections.tsx';
import { CellView, PupilView, QuestionView } from './views.tsx';

interface PanelProps {
  results: Results;
  hardest: Question[];
  pupil: Pupil | undefined;
  question: Question | undefined;
  /** False while it shows the hardest question, for want of a choice. */
  isPicked: boolean;
  onPick: (picked: Picked) => void;
  onExtend: (pupils: Pupil[]) => void;
}

/** Takes the focus, since the button that was pressed may have gone. */
function Outcome({
  corrections: { changes, dismiss },
  here,
}: {
  corrections: Corrections;
  here: string;
}): VNode | null {
  const text = useText(RESULTS_TEXT);
  const heading = useRef<HTMLHeadingElement>(null);
  // After the form has closed, which hands the focus back to its button.
  useEffect(() => heading.current?.focus(), [changes]);
  if (!changes) return null;
  function close(): void {
    document.querySelector<HTMLElement>('.results-view h2')?.focus();
    dismiss();
  }
  return (
    <section class="results-section results-outcome">
      <header>
        <h2 tabIndex={-1} ref={heading}>
          {text.changed(changes.length)}
        </h2>
        <IconButton icon="cross" label={`${text.close}: ${text.changed(changes.length)}`} onClick={close} />
      </header>
      <ChangedMarks changes={changes} here={here} />
    </section>
  );
}

export function ResultsPanel({
  results,
  hardest,
  pupil,
  question,
  isPicked,
  onPick,
  onExtend,
}: PanelProps): VNode {
  const text = useText(RESULTS_TEXT);
  const { assignment, pupils, questions } = results;
  const all = useCorrections(assignment.id);
  const corrections = results.isArchived ? null : all;
  const { dialog, open, close } = useDialog();
  const heading = usePickedHeading(isPicked, `${pupil?.id} ${question?.id}`);

  const showHistory = (pupilId?: string): void =>
    open(
      <History
        changes={results.changes.filter((one) => !pupilId || one.pupilId === pupilId)}
        questions={questions}
        onClose={close}
      />,
    );
  const unfinished = pupils.filter(FILTERS.unfinished);
  const shared = { results, corrections };
  const view =
    pupil && question ? (
      <CellView {...shared} {...{ pupil, question, onPick }} />
    ) : pupil ? (
      <PupilView
        {...shared}
        pupil={pupil}
        onExtend={() => onExtend([pupil])}
        onHistory={() => showHistory(pupil.id)}
      />
    ) : (
      question && <QuestionView {...shared} question={question} />
    );
  return (
    <SidePanel
      title={text.summary}
      isCovering={isPicked}
      footer={
        unfinished.length > 0 && (
          <Unfinished pupils={unfinished} onExtend={corrections && (() => onExtend(unfinished))} />
        )
      }
    >
      <Totals results={results} />
      <Outcome corrections={all} here={assignment.id} />
      {all.error && <ErrorLine>{all.error}</ErrorLine>}
      {view && (
        <PickedView
          {...{ heading, isPicked }}
          title={pupil ? <bdi>{pupil.name}</bdi> : question && text.question(question.number)}
          onClose={() => onPick({})}
        >
          {view}
        </PickedView>
      )}
      {!pupil && hardest.length > 0 && <AnotherLook results={results} questions={hardest} onPick={onPick} />}
      {!pupil && results.changes.length > 0 && (
        <Button onClick={() => showHistory()}>
          {text.history} ({results.changes.length})
        </Button>
      )}
      {all.dialog}
      {dialog}
    </SidePanel>
  );
}
