import type { VNode } from 'preact';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import type { ClassFate, NewYearQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { YEARS_TEXT } from '../../../text/admin/years.ts';
import { Select } from '../../../ui/select.tsx';
import { TextField } from '../kit/fields.tsx';
import { Table } from '../kit/lists.tsx';

const FATES: ClassFate[] = ['MOVE_UP', 'ARCHIVE', 'LEAVE', 'KEEP'];

interface MoveTableProps {
  classes: NewYearQuery['newYear']['classes'];
  errorAt: (id: string) => string | null;
  onFate: (id: string, fate: ClassFate) => void;
  onName: (id: string, name: string) => void;
}

export function MoveTable({ classes, errorAt, onFate, onName }: MoveTableProps): VNode {
  const text = useText(YEARS_TEXT);
  return (
    <Table
      label={text.classes}
      rows={classes}
      columns={[
        { header: text.name, cell: ({ name }) => <bdi>{name}</bdi> },
        { header: text.teacher, class: 'quiet', cell: ({ teacherName }) => <bdi>{teacherName ?? '–'}</bdi> },
        { header: text.pupils, cell: ({ pupilCount }) => pupilCount },
        {
          header: text.fate,
          cell: ({ id, name, fate }) => (
            <Select
              label={`${text.fate}: ${name}`}
              options={FATES}
              names={text.fates}
              value={fate}
              onChoose={(chosen) => onFate(id, chosen)}
            />
          ),
        },
        {
          header: text.nextName,
          cell: ({ id, name, fate, nextName }) =>
            fate === 'MOVE_UP' ? (
              <TextField
                label={`${text.nextName}: ${name}`}
                value={nextName}
                maxLength={MAX_CLASS_NAME_LENGTH}
                onInput={(typed) => onName(id, typed)}
                error={errorAt(id)}
              />
            ) : (
              '–'
            ),
        },
      ]}
    />
  );
}
