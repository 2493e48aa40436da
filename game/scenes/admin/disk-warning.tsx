import type { VNode } from 'preact';
import { DiskSpaceDocument } from '../../net/generated/admin.ts';
import { useNotation, useText } from '../../shell/shell.ts';
import { BACKUP_TEXT } from '../../text/admin/backup.ts';
import { ErrorLine } from '../../ui/field.tsx';
import { useQuery } from './kit/use-query.ts';

export function DiskWarning(): VNode | null {
  const { number } = useNotation();
  const text = useText(BACKUP_TEXT);
  const space = useQuery(DiskSpaceDocument, {}).data?.diskSpace;
  if (!space?.isLow) return null;
  return <ErrorLine>{text.diskIsLow(number(space.freeMegabytes), number(space.wantedMegabytes))}</ErrorLine>;
}
