import type { ComponentChildren, VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { SidePanel } from '../kit/page.tsx';
import { AffectedWork, useAffectedWork } from '../lessons/at-stake.tsx';
import { Outcome } from './outcome.tsx';
import { SaveBar } from './save-bar.tsx';
import type { Intake } from './saver.ts';
import './review.css';

interface ReviewPanelProps {
  intake: Intake;
  /** Null while there is nothing that could be saved. */
  saveLabel: string | null;
  title?: string;
  status?: string;
  children: ComponentChildren;
}

/** The preview above the buttons that save it, and then what came of saving. */
export function ReviewPanel({ intake, saveLabel, title, status, children }: ReviewPanelProps): VNode {
  const text = useText(REVIEW_TEXT);
  const result = intake.saver.result.value;
  const questionIds = result ? [] : intake.review.kept.value.flatMap(({ entry }) => entry.updatedId ?? []);
  const affected = useAffectedWork(questionIds.length > 0 ? { change: 'EDIT', questionIds } : null);
  return (
    <SidePanel
      title={result ? text.next : (title ?? text.preview)}
      tools={<span role="status">{status}</span>}
      footer={saveLabel && <SaveBar {...{ intake, saveLabel }} />}
    >
      <div class="read-preview" inert={intake.saver.isSaving.value}>
        <AffectedWork affected={affected} />
        {result ? <Outcome {...{ intake, result }} /> : children}
      </div>
    </SidePanel>
  );
}
