// Saving results as a sheet.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Locale, MarksFormat } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';

/** A sheet is written as the teacher reads. */
export const useSheetStyle = (): { locale: Locale; decimalComma: boolean } => ({
  locale: useShell().preferences.locale.value,
  decimalComma: useNotation().number(0.5).includes(','),
});

interface FormatsProps<Format extends MarksFormat> {
  formats: Format[];
  notes: Record<Format, string>;
  isBusy: boolean;
  savedAs: string | undefined;
  onSave: (format: Format) => void;
}

export function Formats<Format extends MarksFormat>({
  formats,
  notes,
  isBusy,
  savedAs,
  onSave,
}: FormatsProps<Format>): VNode {
  const text = useText(RESULTS_TEXT);
  const noteId = useId();
  return (
    <>
      <ul class="results-formats">
        {formats.map((format) => (
          <li key={format}>
            <Button
              icon="download"
              aria-describedby={noteId + format}
              aria-disabled={isBusy}
              onClick={() => onSave(format)}
            >
              {text.formats[format]}
            </Button>
            <p id={noteId + format} class="admin-note">
              {notes[format]}
            </p>
          </li>
        ))}
      </ul>
      <p role="status" class="results-saved">
        {savedAs && text.saved(savedAs)}
      </p>
    </>
  );
}
