import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UndoImportDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT, type ReviewText } from '../../../text/admin/review.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDeletion } from '../lessons/at-stake.tsx';

interface Contents {
  questions: number;
  phrases: number;
  updates: number;
}

const addedBy = ({ questions, phrases }: Contents, text: ReviewText): string[] => [
  ...(questions > 0 ? [text.questions(questions)] : []),
  ...(phrases > 0 ? [text.counts.phrases(phrases)] : []),
];

export const contentsOf = (contents: Contents, text: ReviewText): string =>
  [...addedBy(contents, text), ...(contents.updates > 0 ? [text.updated(contents.updates)] : [])].join(
    ', ',
  ) || text.questions(0);

interface UndoButtonProps {
  saved: Contents & { id: string; fileName: string };
  onUndone?: () => void;
}

export function UndoButton({ saved, onUndone }: UndoButtonProps): VNode {
  const text = useText(REVIEW_TEXT);
  const [isAsking, setAsking] = useState(false);
  const added = addedBy(saved, text).join(', ');
  return (
    <>
      <Button icon="undo" onClick={() => setAsking(true)}>
        {text.undo}
      </Button>
      {isAsking && (
        <ConfirmDeletion
          title={text.undoTitle}
          of={{ importId: saved.id }}
          submitLabel={text.undo}
          onClose={() => setAsking(false)}
          onSubmit={(client) => client.send(UndoImportDocument, { id: saved.id }).then(onUndone)}
        >
          {(added || saved.updates === 0) && (
            <p>{text.undoWarning(saved.fileName, added || text.questions(0))}</p>
          )}
          {saved.updates > 0 && <p>{text.undoUpdates(saved.updates)}</p>}
        </ConfirmDeletion>
      )}
    </>
  );
}
