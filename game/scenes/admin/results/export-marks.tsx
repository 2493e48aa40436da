import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  ExportMarksDocument,
  type ExportMarksQuery,
  type MarksFormat,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/files.ts';
import { useAction } from '../kit/use-action.ts';
import { Formats, useSheetStyle } from './formats.tsx';
import './results.css';

const FORMATS: MarksFormat[] = ['XLSX', 'CSV', 'MOODLE'];

interface ExportProps {
  classId: string;
  /** Without it, only the class's marks are offered. */
  assignment?: { id: string; isMarked: boolean };
}

function ExportDialog({ classId, assignment, onClose }: ExportProps & { onClose: () => void }): VNode {
  const text = useText(RESULTS_TEXT);
  const sheet = useSheetStyle();
  const action = useAction();
  const error = action.otherError();
  const [scope, setScope] = useState<'one' | 'all'>('one');
  const [file, setFile] = useState<ExportMarksQuery['exportMarks'] | null>(null);
  const only = scope === 'one' ? assignment : undefined;
  const lacksEveryone = (made: typeof file): boolean => made?.pupilCount === 0 && made.leftOut.length > 0;
  const save = (format: MarksFormat): void =>
    action.run(async (client) => {
      setFile(null);
      const { exportMarks } = await client.send(ExportMarksDocument, {
        classId,
        assignmentId: only?.id,
        format,
        ...sheet,
      });
      if (!lacksEveryone(exportMarks)) download(exportMarks);
      setFile(exportMarks);
    });
  return (
    <Dialog title={text.exportClass} onDismiss={onClose}>
      {assignment && (
        <Select
          label={text.exportWhat}
          options={['one', 'all']}
          names={text.scopes}
          value={scope}
          onChoose={setScope}
        />
      )}
      <Formats
        formats={FORMATS.filter((format) => format !== 'MOODLE' || only?.isMarked !== false)}
        notes={text.formatNotes}
        isBusy={action.isBusy}
        savedAs={lacksEveryone(file) ? undefined : file?.fileName}
        onSave={save}
      />
      {file && file.leftOut.length > 0 && (
        <ErrorLine>{lacksEveryone(file) ? text.noIds : text.lackIds(file.leftOut.join(', '))}</ErrorLine>
      )}
      {error && <ErrorLine>{error}</ErrorLine>}
      <div class="button-row">
        <Button onClick={onClose}>{text.close}</Button>
      </div>
    </Dialog>
  );
}

export function ExportMarks(props: ExportProps): VNode {
  const text = useText(RESULTS_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class={props.assignment && 'strong'} icon="upload" onClick={() => setOpen(true)}>
        {props.assignment ? text.export : text.exportClass}
      </Button>
      {isOpen && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
