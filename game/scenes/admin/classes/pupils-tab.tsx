import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Table } from '../kit/lists.tsx';
import type { ClassTabProps } from './tab-props.ts';

export function PupilsTab({ schoolClass }: ClassTabProps): VNode {
  const text = useText(CLASSES_TEXT);
  return (
    <Table
      label={text.tab}
      rows={schoolClass.pupils}
      columns={[{ header: text.name, cell: ({ name }) => <bdi>{name}</bdi> }]}
    />
  );
}
