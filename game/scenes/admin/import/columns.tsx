import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ColumnRole } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import type { ImportPresenter } from './import-presenter.ts';
import type { Preview } from './reading.ts';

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

interface MappingProps {
  title: string;
  columns: NonNullable<Preview['columns']>;
  chosen: ColumnRole[] | null | undefined;
  /** Whether it looks as if its columns were taken wrongly. */
  isDoubtful: boolean;
  onChoose: (roles: ColumnRole[]) => void;
  children?: VNode;
}

function Mapping({ title, columns, chosen, isDoubtful, onChoose, children }: MappingProps): VNode {
  const text = useText(IMPORT_TEXT);
  const [isOpen] = useState(isDoubtful);
  const roles = chosen ?? columns.map(({ role }) => role);
  return (
    <details class="import-mapping" open={isOpen}>
      <summary>{title}</summary>
      {children}
      <div class="import-columns">
        {columns.map(({ header, samples }, index) => (
          <Select
            key={index}
            label={header || text.column(index + 1)}
            options={Object.keys(text.roles) as ColumnRole[]}
            names={text.roles}
            value={roles[index] ?? 'IGNORE'}
            note={<p class="admin-note">{samples.join(' · ')}</p>}
            onChoose={(role) => onChoose(withRole(roles, index, role, samples))}
          />
        ))}
      </div>
    </details>
  );
}

/** What each column holds: of the one sheet, or of each worksheet by itself. */
export function Columns({
  presenter,
  preview,
}: {
  presenter: ImportPresenter;
  preview: Preview;
}): VNode | null {
  const text = useText(IMPORT_TEXT);
  const choices = presenter.choices.value;
  const { columns, sheets, skipped, everyQuestion, everyPhrase } = preview;
  if (!columns) return null;
  const mapped = choices.sheets ?? [];
  const playable = everyQuestion.filter(({ awaitsKey }) => !awaitsKey).length + everyPhrase.length;

  function map(name: string, roles: ColumnRole[] | null): void {
    const others = mapped.filter((sheet) => sheet.name !== name);
    presenter.choose({ sheets: roles ? [...others, { name, columns: roles }] : others });
  }

  return (
    <>
      <Checkbox
        checked={choices.firstOptionIsRight ?? false}
        onToggle={(firstOptionIsRight) => presenter.choose({ firstOptionIsRight })}
      >
        {text.firstIsRight}
      </Checkbox>
      {sheets.length < 2 ? (
        <Mapping
          title={text.columns}
          columns={columns}
          chosen={choices.columns}
          isDoubtful={skipped.length >= playable}
          onChoose={(roles) => presenter.choose({ columns: roles })}
        />
      ) : (
        sheets.map(({ name, columns: own, entries }) => {
          const chosen = mapped.find((sheet) => sheet.name === name)?.columns;
          return (
            <Mapping
              key={name}
              title={text.sheet(name, entries)}
              columns={own}
              chosen={chosen}
              isDoubtful={entries === 0}
              onChoose={(roles) => map(name, roles)}
            >
              <Checkbox
                checked={chosen?.every((role) => role === 'IGNORE') ?? false}
                onToggle={(isLeftOut) => map(name, isLeftOut ? own.map(() => 'IGNORE') : null)}
              >
                {text.leaveSheetOut}
              </Checkbox>
            </Mapping>
          );
        })
      )}
    </>
  );
}
