import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ExportReportDocument, type ReportTable } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { download } from '../kit/files.ts';
import { useAction } from '../kit/use-action.ts';
import type { Asked } from './address.ts';

interface SectionProps {
  title: string;
  exports: Asked & { table: ReportTable; pupilId?: string; subjectId?: string };
  legend?: ComponentChildren;
  /** The same figures as the chart, drawn when asked for. */
  table?: ComponentChildren;
  children: ComponentChildren;
}

/** A chart, with its downloads and its table. */
export function Section({ title, exports, legend, table, children }: SectionProps): VNode {
  const text = useText(REPORTS_TEXT);
  const locale = useShell().preferences.locale.value;
  const decimalComma = useNotation().number(0.5).includes(',');
  const [showsTable, setShowsTable] = useState(false);
  const action = useAction();
  const error = action.otherError();
  return (
    <section class="report">
      <header>
        <h2>{title}</h2>
        {legend}
        <div class="row-actions">
          {(['CSV', 'XLSX'] as const).map((format) => (
            <Button
              key={format}
              aria-label={text.download(title, format)}
              title={text.download(title, format)}
              onClick={() =>
                action.run(async (client) =>
                  download(
                    (await client.send(ExportReportDocument, { ...exports, format, locale, decimalComma }))
                      .exportReport,
                  ),
                )
              }
            >
              {format}
            </Button>
          ))}
        </div>
      </header>
      {error && <ErrorLine>{error}</ErrorLine>}
      {children}
      {table && (
        <details onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}>
          <summary>{text.asTable}</summary>
          {showsTable && table}
        </details>
      )}
    </section>
  );
}
