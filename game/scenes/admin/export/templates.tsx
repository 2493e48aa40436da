import type { VNode } from 'preact';
import { ImportTemplateDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { EXPORT_TEXT } from '../../../text/admin/export.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { download } from '../kit/files.ts';
import { useAction } from '../kit/use-action.ts';

export function Templates(): VNode {
  const text = useText(EXPORT_TEXT);
  const locale = useShell().preferences.locale.value;
  const action = useAction();
  const error = action.otherError();
  return (
    <section class="admin-form">
      <p>{text.templates}</p>
      <div class="admin-toolbar">
        {(['XLSX', 'CSV', 'JSON'] as const).map((format) => (
          <Button
            key={format}
            onClick={() =>
              action.run(async (client) =>
                download((await client.send(ImportTemplateDocument, { format, locale })).importTemplate),
              )
            }
          >
            {text.template(format)}
          </Button>
        ))}
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
    </section>
  );
}
