import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ColumnRole } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { QuestionPreview } from '../../../questions/preview.tsx';
import { Select } from '../../../ui/select.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import type { ImportPresenter, Preview } from './import-presenter.ts';

/** Letters or numbers that point at options: `B`, `1,3`. */
const POSITIONS = /^[a-j1-9]([ ,;]+[a-j1-9])*$/i;

/**
 * The roles once a column is given a new one. Beside options, a right answer must point at one of them. So when one
 * of the options is itself named the right answer, the others become the wrong ones.
 */
function withRole(roles: ColumnRole[], index: number, role: ColumnRole, samples: string[]): ColumnRole[] {
  const isRightOption =
    roles[index] === 'OPTION' && role === 'RIGHT_ANSWER' && !samples.every((cell) => POSITIONS.test(cell));
  return roles.with(index, role).map((each) => (isRightOption && each === 'OPTION' ? 'WRONG_ANSWER' : each));
}

interface DetailsProps {
  presenter: ImportPresenter;
  preview: Preview;
}

function Notes({ title, notes }: { title: string; notes: Preview['skipped'] }): VNode | null {
  const text = useText(IMPORT_TEXT);
  const [asked, setOffset] = useState(0);
  // Another choice of columns can shorten the list.
  const offset = asked < notes.length ? asked : 0;
  if (notes.length === 0) return null;
  return (
    <section class="import-notes">
      <h3>{title}</h3>
      <Table
        label={title}
        rows={notes.slice(offset, offset + PAGE_SIZE)}
        columns={[
          { header: text.line, cell: ({ line }) => line },
          { header: text.reason, cell: ({ reason }) => reason },
        ]}
      />
      <Pager offset={offset} total={notes.length} onTurn={setOffset} />
    </section>
  );
}

function Columns({ presenter, preview }: DetailsProps): VNode | null {
  const text = useText(IMPORT_TEXT);
  const [isOpen] = useState(preview.skipped.length >= preview.questions + preview.phrases);
  if (!preview.columns) return null;
  const roles = presenter.choices.value.columns ?? preview.columns.map(({ role }) => role);
  return (
    <details open={isOpen}>
      <summary>{text.columns}</summary>
      <fieldset class="import-columns" disabled={presenter.activity.value === 'IMPORTING'}>
        {preview.columns.map(({ header, samples }, index) => (
          <div key={index}>
            <Select
              label={header || text.column(index + 1)}
              options={Object.keys(text.roles) as ColumnRole[]}
              names={text.roles}
              value={roles[index] ?? 'IGNORE'}
              onChoose={(role) => presenter.choose({ columns: withRole(roles, index, role, samples) })}
            />
            <p class="admin-note">{samples.join(' · ')}</p>
          </div>
        ))}
      </fieldset>
    </details>
  );
}

export function PreviewDetails({ presenter, preview }: DetailsProps): VNode {
  const text = useText(IMPORT_TEXT);
  const { sampleQuestions, samplePhrases } = preview;
  return (
    <>
      <Notes title={text.skipped} notes={preview.skipped} />
      <Columns presenter={presenter} preview={preview} />
      <Notes title={text.warnings} notes={preview.warnings} />
      {sampleQuestions.length > 0 && (
        <section>
          <h3>{text.firstQuestions}</h3>
          <div class="import-samples">
            {sampleQuestions.map((question, index) => (
              <QuestionPreview
                key={index}
                question={question}
                imageUrl={question.imageUrl}
                imageAlt={question.imageAlt}
                language={question.language}
              />
            ))}
          </div>
        </section>
      )}
      {samplePhrases.length > 0 && (
        <Table
          label={text.firstPhrases}
          rows={samplePhrases}
          columns={[{ header: text.firstPhrases, cell: (phrase) => phrase }]}
        />
      )}
    </>
  );
}
